#pragma once

#include "ui/compare/comparison.h"
#include "ui/flow/flow_view.h"

#include <QSplitter>

class QLabel;

namespace shufflescope {

class CopyChart;

/// The place of the flow. It holds the session's flow alone, or else A beside it and their differences below.
class CompareArea : public QSplitter {
public:
    CompareArea(Session& session, Playback& playback, Comparison& comparison, FlowView* flow);

private:
    QWidget* createSide(Side side);
    void showPinned();
    void showChanges();
    void showCopied();
    void describeSides();

    Session& session_;
    Comparison& comparison_;
    Both<FlowView*> flows_;
    CopyChart* copied_;
    Both<QLabel*> notes_{};
    QWidgetList whileComparing_;
};

} // namespace shufflescope
