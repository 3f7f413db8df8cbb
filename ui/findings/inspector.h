#pragma once

#include "ui/findings/checker.h"
#include "ui/findings/comparisons.h"
#include "ui/session/lookup.h"

#include <QScrollArea>

class QVBoxLayout;

namespace shufflescope {

/// Beside the flow: the finding that is open, and what both comparators say of the marked records.
/// Hidden while there is neither.
class Inspector : public QScrollArea {
public:
    Inspector(Session& session, Checker& checker);

private:
    void refresh();
    void rebuild(const Comparisons* comparisons);
    void addFinding(QVBoxLayout& layout, const Finding& finding);
    void addIntent(QVBoxLayout& layout, const Finding& finding);

    Session& session_;
    Checker& checker_;
    Lookup lookup_;
};

} // namespace shufflescope
