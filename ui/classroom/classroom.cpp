#include "ui/classroom/classroom.h"

namespace shufflescope {

Classroom::Classroom(Session& session, Playback& playback)
    : playback_(playback), player_(session, playback), predictor_(session, playback) {
    connect(&player_, &LessonPlayer::changed, this, &Classroom::pageChanged);
    connect(&predictor_, &Predictor::changed, this, &Classroom::pageChanged);
    connect(&player_, &LessonPlayer::finished, this, [this] {
        player_.stop();
        open(Page::Gallery);
    });
    connect(&session, &Session::lessonOpened, this, &Classroom::startLesson);
    // Someone who opens a file of their own has left the gallery behind.
    connect(&session, &Session::runChanged, this, [this, &session](Session::Cause cause) {
        if (cause == Session::Cause::Opened && (session.isRecording() || !session.job().source.paths.empty()))
            open(Page::Details);
    });
}

Classroom::Page Classroom::page() const {
    return opened_ != Page::Details ? opened_
           : predictor_.active()    ? Page::Predict
           : player_.lesson()       ? Page::Lesson
                                    : Page::Details;
}

void Classroom::open(Page page) {
    opened_ = page;
    if (page == Page::Records) {
        predictor_.stop();
        playback_.toEnd(); // Typed records are seen to go all the way.
    }
    Q_EMIT pageChanged();
}

void Classroom::startLesson(Lesson lesson) {
    opened_ = Page::Details;
    predictor_.stop();
    player_.start(std::move(lesson));
}

void Classroom::togglePredict() {
    opened_ = Page::Details;
    if (predictor_.active())
        predictor_.stop();
    else
        predictor_.start();
}

void Classroom::forward() {
    if (page() == Page::Predict)
        predictor_.next();
    else if (page() == Page::Lesson)
        player_.next();
    else
        playback_.stepForward();
}

void Classroom::backward() {
    if (page() == Page::Lesson)
        player_.back();
    else
        playback_.stepBack();
}

} // namespace shufflescope
