#pragma once

#include "ui/classroom/lesson_player.h"
#include "ui/flow/flow_view.h"

#include <QMenu>

namespace shufflescope {

/// Pictures, slides, worksheets, and jobs and lessons with their data inside.
class HandoutMenu : public QMenu {
    Q_OBJECT

public:
    HandoutMenu(Session& session, const LessonPlayer& player, FlowView& flow, Background& writer,
                QWidget* window);

Q_SIGNALS:
    void written(const QString& message);

private:
    using Write = std::function<void(const QString&, Progress&)>;

    /// `prepare` is called on the GUI thread, and what it returns is done in the background once there is a
    /// path. It returns nothing if the hand-out is not to be made.
    QAction* offer(const QString& text, const QString& ending, const std::function<Write()>& prepare);
    void saveJobWithData();
    /// `namedBy` is the job or lesson file that names the data.
    void saveWithData(const SourceSpec& source, const QString& namedBy, const QString& ending,
                      const Write& write);
    /// `embedded` is the file that goes inside, if any.
    void save(const QString& ending, const Write& write, const QString& embedded);

    Session& session_;
    const LessonPlayer& player_;
    Background& writer_;
};

} // namespace shufflescope
