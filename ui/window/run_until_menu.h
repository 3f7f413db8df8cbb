#pragma once

#include "ui/session/playback.h"

#include <QMenu>

namespace shufflescope {

/// Jumps ahead to the next step at which something happens, as a debugger runs to a breakpoint.
class RunUntilMenu : public QMenu {
    Q_OBJECT

public:
    RunUntilMenu(Session& session, Playback& playback, QWidget* window);

    Background& search() { return search_; }

Q_SIGNALS:
    void nothingFound(const QString& message);

private:
    /// From the last step, the search starts over.
    StepIndex from() const;
    void arrive(std::optional<StepIndex> step);
    void askCondition();

    Session& session_;
    Playback& playback_;
    QString condition_;
    Background search_;
};

} // namespace shufflescope
