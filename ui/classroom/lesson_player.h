#pragma once

#include "engine/teach/judge.h"
#include "ui/classroom/card.h"
#include "ui/classroom/lesson_work.h"
#include "ui/session/playback.h"

namespace shufflescope {

/// Takes the session through a lesson's scenes.
class LessonPlayer : public QObject {
    Q_OBJECT

public:
    LessonPlayer(Session& session, Playback& playback);

    /// Null unless one is being played.
    const Lesson* lesson() const { return lesson_ ? &*lesson_ : nullptr; }
    const LessonScene& scene() const { return lesson_->scenes[index_]; }
    bool busy() const { return judging_.busy(); }
    LessonWork& work() { return work_; }
    Card::Content content();

    void start(Lesson lesson);
    void stop();
    /// Gives the answer to an open question first, so that a clicker alone can take a class through.
    void next();
    void back();

Q_SIGNALS:
    void changed();
    void sceneEntered();
    void finished();

private:
    void enter(std::size_t index);
    void followRun();
    void answer(qsizetype choice);
    void addTask(Card::Content& content);

    Session& session_;
    Playback& playback_;
    std::optional<Lesson> lesson_;
    LessonWork work_;
    std::size_t index_ = 0;
    bool arriving_ = false; ///< The scene's job is still being run.
    bool hinted_ = false;
    bool edited_ = false; ///< The job is not the scene's own.
    std::optional<qsizetype> answered_;
    std::optional<Judgement> judgement_;
    Background judging_;
};

} // namespace shufflescope
