#include "engine/findings/output_text.h"

#include "engine/base/text.h"

namespace shufflescope::findings {

QString quotedLine(const Run& run, std::optional<std::size_t> line) {
    if (!line || *line >= run.output().lineCount())
        return Tr::tr("nothing");
    OutputLines lines;
    run.output().fetch({*line, *line + 1}, Detail::Preview, lines);
    Names cells;
    for (const Value& cell : lines.line(0))
        cells.push_back(toString(cell));
    return u'"' + excerpt(join(cells, " ")) + u'"';
}

CallId callOfLine(const Run& run, std::size_t line) {
    const std::size_t next = firstWhere({1, run.calls().count()}, [&](std::size_t call) {
        return run.output().linesOf(CallId(call)).begin > line;
    });
    return CallId(next - 1);
}

} // namespace shufflescope::findings
