#pragma once

#include "ui/classroom/classroom.h"
#include "ui/findings/checker.h"

#include <QStackedWidget>

namespace shufflescope {

class DetailsPane;

/// Below the flow: the details, or the classroom's page. Pages are made when they are shown.
class LowerPane : public QStackedWidget {
    Q_OBJECT

public:
    LowerPane(Session& session, const Playback& playback, Checker& checker, Classroom& classroom);

    /// While presenting, the type is large and the details are hidden.
    void setPresenting(bool presenting);
    /// Keeps this much of its left side free, and is at least that high. An empty size gives the room back.
    void leaveRoom(QSize room);

Q_SIGNALS:
    void lessonChosen(const shufflescope::Lesson& lesson);
    void pageClosed();

private:
    bool isWanted() const;
    void showPage();
    QWidget* createPassingPage(Classroom::Page page);

    Session& session_;
    Classroom& classroom_;
    DetailsPane* details_;
    Card* card_;
    QWidget* beside_;
    QWidget* passing_ = nullptr; ///< The gallery or the record pad.
    Classroom::Page shown_ = Classroom::Page::Details;
    bool presenting_ = false;
    QSize room_;
    QByteArray splitBefore_; ///< The state of the splitter that holds the pane, from before it left room.
};

} // namespace shufflescope
