#!/bin/sh
# ssh runs this for each question, and TorchKiln answers through two named pipes.
printf '%s\n%s\000' "${SSH_ASKPASS_PROMPT:-}" "$1" >"$TORCHKILN_ASK/prompts" || exit
# A notice, such as to touch a security key, takes no answer.
[ "${SSH_ASKPASS_PROMPT:-}" != none ] || exit 0
IFS= read -r answer <"$TORCHKILN_ASK/answers" && printf '%s\n' "$answer"
