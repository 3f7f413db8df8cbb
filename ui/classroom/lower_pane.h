#pragma once

#include "ui/classroom/classroom.h"
#include "ui/findings/checker.h"

#include <QStackedWidget>

namespace shufflescope {

/// Below the flow: the details, or the classroom's page. Pages are made when they are shown.
class LowerPane : public QStackedWidget {
    Q_OBJECT

public:
    LowerPane(Session& session, const Playback& playback, Checker& checker, Classroom& classroom);

    /// While presenting, the type is large and the details are hidden.
    void setPresenting(bool presenting);

Q_SIGNALS:
    void lessonChosen(const shufflescope::Lesson& lesson);
    void pageClosed();

private:
    void showPage();
    QWidget* createPassingPage(Classroom::Page page);

    Session& session_;
    Classroom& classroom_;
    Card* card_;
    QWidget* beside_;
    QWidget* passing_ = nullptr; ///< The gallery or the record pad.
    Classroom::Page shown_ = Classroom::Page::Details;
    bool presenting_ = false;
};

} // namespace shufflescope
