#include "ui/flow/visible_keys.h"

namespace shufflescope {

bool hasKeySpans(const ShownRun& run, const FlowLayout& layout, const KeySpans& known) {
    for (const Pane& pane : layout.panes()) {
        const Range rows = pane.stage == Stage::Input ? pane.visibleRows() : Range();
        for (std::size_t row = rows.begin; row < rows.end; ++row)
            if (!run.keySpans.contains(row) && !known.contains(row))
                return false;
    }
    return true;
}

KeySpans keySpansAround(const Run& run, const FlowLayout& layout) {
    constexpr std::size_t margin = 60;
    KeySpans spans;
    for (const Pane& pane : layout.panes())
        if (const Range rows = pane.visibleRows(); pane.stage == Stage::Input)
            spans.merge(keySpansOf(run, {rows.begin - std::min(rows.begin, margin), rows.end + margin}));
    return spans;
}

} // namespace shufflescope
