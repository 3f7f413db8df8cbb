#pragma once

#include "ui/classroom/lesson_player.h"
#include "ui/flow/flow_view.h"

#include <QMenu>

namespace shufflescope {

/// Pictures, slides, worksheets, and jobs and lessons with their data inside.
class HandoutMenu : public QMenu {
    Q_OBJECT

public:
    HandoutMenu(const Session& session, const LessonPlayer& player, FlowView& flow, Background& writer,
                QWidget* window);

Q_SIGNALS:
    void written(const QString& message);

private:
    using Write = std::function<void(const QString&, Progress&)>;

    /// `prepare` is called on the GUI thread once there is a path, and what it returns is done in the
    /// background.
    QAction* offer(const QString& text, const QString& ending, const std::function<Write()>& prepare);

    const Session& session_;
    const LessonPlayer& player_;
    Background& writer_;
};

} // namespace shufflescope
