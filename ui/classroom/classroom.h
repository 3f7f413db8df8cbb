#pragma once

#include "ui/classroom/lesson_player.h"
#include "ui/classroom/predictor.h"

namespace shufflescope {

/// What is going on in class, and so what the pane below the flow shows.
class Classroom : public QObject {
    Q_OBJECT

public:
    enum class Page { Details, Gallery, Lesson, Predict, Records };

    Classroom(Session& session, Playback& playback);

    LessonPlayer& player() { return player_; }
    Predictor& predictor() { return predictor_; }

    Page page() const;
    /// Opens the gallery or the record pad over the rest, or with Details closes it.
    void open(Page page);
    void startLesson(Lesson lesson);
    void togglePredict();

    /// What a clicker's two buttons do: a scene, a question or a step.
    void forward();
    void backward();

Q_SIGNALS:
    void pageChanged();

private:
    Playback& playback_;
    LessonPlayer player_;
    Predictor predictor_;
    Page opened_ = Page::Details;
};

} // namespace shufflescope
