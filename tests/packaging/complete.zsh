# Prints what zsh offers for a command line. It completes only on a terminal.
cat >setup.zsh <<'SETUP'
fpath=($PWD/usr/share/zsh/site-functions $fpath)
autoload compinit && compinit -u -d $PWD/zcompdump
compadd() {
  local -a found
  if [[ " ${@[1,(i)(-|--)]} " != *' -'[OAD]' '* ]]; then
    builtin compadd -O found "$@"
    ((! $#found)) || print -rl -- $found >>offered
  fi
  builtin compadd "$@"
}
finish() { print FINISHED$((1 + 1)) }
comppostfuncs=(finish)
SETUP
: >offered
zmodload zsh/zpty
zpty shell zsh -f -i
zpty -w shell 'source ./setup.zsh'
zpty -wn shell "$1"$'\t'
zpty -r shell ignored '*FINISHED2*'
zpty -d shell
cat offered
