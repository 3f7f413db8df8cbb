#include "tests/ui/window_fixture.h"

namespace shufflescope {
namespace {

class FlowGeometry : public Window {
protected:
    ShownRunPtr runOf(int rows, int reducers) {
        std::string text;
        for (int row = 0; row < rows; ++row)
            text += std::to_string(row * 37 % 101) + "\n";
        Job job{.source = {.text = text}, .map = {.key = {"line"}}};
        job.partition.reducers = reducers;
        window.session().open(job);
        settle();
        return window.session().run();
    }
};

void expectTidy(const FlowLayout& layout) {
    const std::vector<Pane>& panes = layout.panes();
    ASSERT_FALSE(panes.empty());
    for (const Pane& pane : panes) {
        EXPECT_TRUE(pane.rect.isEmpty() || QRectF({}, layout.size()).contains(pane.rect));
        EXPECT_GE(pane.rect.top(), layout.ruleBox(pane.stage).bottom());
        EXPECT_GE(pane.pitch, 19) << "a row must hold a line of text";
        EXPECT_EQ(pane.visibleRows().empty(), pane.rows.empty());
        const bool scrolls = std::ranges::count(layout.scrollBars(), pane.track, &ScrollBar::track) > 0;
        EXPECT_EQ(scrolls, pane.capacity() + 0.01 < static_cast<double>(pane.rows.size()));
        for (const Pane* other = panes.data(); other != &pane; ++other)
            EXPECT_FALSE(pane.rect.intersects(other->rect));
    }
}

TEST_F(FlowGeometry, PanesFitAndEveryRecordCanBeBroughtIntoView) {
    for (const auto& [rows, reducers] : {std::pair(1, 1), {12, 2}, {5, 40}, {300, 1}, {300, 8}, {2000, 500}}) {
        const ShownRunPtr run = runOf(rows, reducers);
        for (const QSizeF size : {QSizeF(900, 260), QSizeF(1366, 480), QSizeF(2560, 1200)}) {
            SCOPED_TRACE(testing::Message() << rows << " rows, " << reducers << " reducers, " << size.width());
            ScrollOffsets offsets;
            expectTidy(FlowLayout(*run, size, offsets));
            for (const int record : {rows - 1, 0, rows / 2}) {
                const Selection selection = run->selectionOf(RecordId(record));
                scrollToShow(*run, size, selection, offsets);
                const FlowLayout layout(*run, size, offsets);
                expectTidy(layout);
                const auto showsIt = [&](const Pane& pane) {
                    for (std::size_t row = pane.visibleRows().begin; row < pane.visibleRows().end; ++row)
                        if (run->occupantOf(pane.stage, row) == selection)
                            return true;
                    return false;
                };
                EXPECT_EQ(std::ranges::count_if(layout.panes(), showsIt), 6);
            }
        }
    }
}

} // namespace
} // namespace shufflescope
