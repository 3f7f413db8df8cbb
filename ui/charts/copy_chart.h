#pragma once

#include "ui/session/lookup.h"
#include "ui/session/session.h"

#include <QWidget>

#include <array>

class QLabel;
class QTabWidget;

namespace shufflescope {

/// The records and bytes that cross to the reducers, without the combiner and with it.
class CopyChart : public QWidget {
public:
    CopyChart();

    /// Whether the run has a combiner, and came far enough to say what is copied.
    static bool appliesTo(const Run& run);
    void showRun(const ShownRunPtr& run);

private:
    class Bar;
    struct Entry {
        Bar* bar = nullptr;
        QLabel* number = nullptr;
    };

    static void showPair(const std::array<Entry, 2>& pair, const std::array<std::size_t, 2>& values);

    /// Records and then bytes, each without and then with the combiner.
    std::array<std::array<Entry, 2>, 2> entries_;
    std::weak_ptr<const ShownRun> shown_;
    Lookup counter_; ///< Counting bytes reads every text.
};

/// Adds the chart as a tab that shows whenever the run has a combiner.
void addCopyTab(QTabWidget& tabs, Session& session);

} // namespace shufflescope
