#include "core/target/words.h"

#include <glib.h>

namespace kiln {

std::optional<QStringList> splitWords(const QString& command, const QString& home)
{
    gchar** parsed = nullptr;
    int count = 0;
    if (g_shell_parse_argv(command.toUtf8().constData(), &count, &parsed, nullptr) == FALSE)
        return std::nullopt;
    QStringList words;
    for (int index = 0; index < count; ++index) {
        const QString word = QString::fromUtf8(parsed[index]);
        words << (word.startsWith("~/") ? home + word.mid(1) : word);
    }
    g_strfreev(parsed);
    return words;
}

} // namespace kiln
