#include "engine/data/line_counts.h"

#include "engine/base/text.h"

namespace shufflescope {

QString describeOtherLines(const LineCounts& lines, std::size_t skippedBadLines) {
    QStringList parts;
    std::size_t total = 0;
    for (const auto& [count, kind] : {std::pair(lines.skipped, Tr::tr("%1 skipped at the top")),
                                      {lines.title, Tr::tr("%1 in the title")},
                                      {lines.header, Tr::tr("%1 in the header")},
                                      {lines.footer, Tr::tr("%1 in the footer")},
                                      {lines.blank, Tr::tr("%1 blank")},
                                      {skippedBadLines, Tr::tr("%1 bad")}}) {
        total += count;
        if (count > 0)
            parts += fill(kind, grouped(count));
    }
    if (total == 0)
        return {};
    return fill(Tr::tr("%1: %2."),
                counted(total, Tr::tr("1 line is not a record"), Tr::tr("%1 lines are not records")),
                parts.join(", "));
}

} // namespace shufflescope
