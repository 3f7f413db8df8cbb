#include "ui/classroom/lesson_player.h"

#include "engine/base/text.h"
#include "ui/style/preferences.h"

namespace shufflescope {

LessonPlayer::LessonPlayer(Session& session, Playback& playback) : session_(session), playback_(playback) {
    connect(&session, &Session::failureChanged, this, &LessonPlayer::followRun);
    connect(&session, &Session::runChanged, this, [this](Session::Cause cause) {
        if (cause == Session::Cause::Opened)
            stop();
    });
    connect(&judging_, &Background::failed, this, [this](const Error& error) {
        judgement_ = {false, fill(Tr::tr("The lesson's own solution fails: %1"), error.cause())};
        Q_EMIT changed();
    });
}

void LessonPlayer::start(Lesson lesson) {
    lesson_ = std::move(lesson);
    enter(0);
}

void LessonPlayer::stop() {
    if (!lesson_)
        return;
    lesson_.reset();
    if (session_.document()->isExercise())
        session_.detachDocument();
    if (session_.selection().onlyHighlighted())
        session_.selection().select(std::nullopt);
    judging_.abandon();
    Q_EMIT sceneEntered();
    Q_EMIT changed();
}

void LessonPlayer::enter(std::size_t index) {
    index_ = index;
    arriving_ = true;
    hinted_ = false;
    edited_ = false;
    answered_.reset();
    judgement_.reset();
    judging_.abandon();
    session_.switchTo(work_.documentFor(*lesson_, index), Session::Cause::Edited);
    Q_EMIT sceneEntered();
    Q_EMIT changed();
}

void LessonPlayer::followRun() {
    if (!lesson_)
        return;
    if (std::exchange(arriving_, false)) {
        playback_.seek(scene().step.in(session_.run()->timeline()));
        session_.selection().highlight(highlightedRecords(scene(), *session_.run()));
    }
    const bool edited = session_.job() != scene().job;
    if (std::exchange(edited_, edited) != edited)
        Q_EMIT changed();
    if (!scene().task || (!judgement_ && session_.job() == scene().job))
        return;
    Trace attempt = session_.run()->trace();
    attempt.failure = session_.failure();
    judging_.start([this, task = *scene().task, attempt](Progress& progress) {
        return [this, judgement = judge(task, attempt, progress)] {
            judgement_ = judgement;
            Q_EMIT changed();
        };
    });
}

void LessonPlayer::answer(qsizetype choice) {
    answered_ = choice;
    if (scene().reveal)
        playback_.seek(scene().reveal->in(session_.run()->timeline()));
    Q_EMIT changed();
}

void LessonPlayer::next() {
    if (scene().question && !answered_)
        return answer(-1);
    if (index_ + 1 < lesson_->scenes.size())
        return enter(index_ + 1);
    preferences::finishLesson(toQString(lesson_->id));
    Q_EMIT finished();
}

void LessonPlayer::back() {
    enter(std::max<std::size_t>(index_, 1) - 1);
}

void LessonPlayer::addTask(Card::Content& content) {
    const Exercise& task = *scene().task;
    const bool solved = judgement_ && judgement_->solved;
    content.prompt = fill(Tr::tr("Your turn: %1"), lessonText(task.goal));
    QStringList feedback;
    if (judgement_) {
        content.right = solved;
        feedback += judgement_->remark;
    }
    if (hinted_ && !solved)
        feedback += fill(Tr::tr("Hint: %1"), lessonText(task.hint));
    content.feedback = feedback.join(u' ');
    if (solved)
        return;
    if (!hinted_ && !task.hint.isEmpty()) {
        content.buttons.push_back({Tr::tr("Hint"), [this] {
                                       hinted_ = true;
                                       Q_EMIT changed();
                                   }});
        return;
    }
    content.buttons.push_back({Tr::tr("Show a solution"), [this] {
                                   session_.edit(Tr::tr("show a solution"),
                                                 [this](Job& job) { job = scene().task->solution; });
                               }});
}

Card::Content LessonPlayer::content() {
    if (!lesson_)
        return {};
    Card::Content content{.heading = fill(Tr::tr("%1  ·  %2 of %3"), lessonText(lesson_->title), index_ + 1,
                                          lesson_->scenes.size()),
                          .text = lessonText(scene().text)};
    if (scene().question)
        content.ask(translated(*scene().question), answered_, [this](qsizetype choice) { answer(choice); });
    if (scene().task)
        addTask(content);
    const bool asking = scene().question && !answered_;
    const bool last = index_ + 1 == lesson_->scenes.size();
    if (edited_)
        content.buttons.push_back(
            {Tr::tr("Start over"),
             [this] { session_.edit(Tr::tr("start over"), [this](Job& job) { job = scene().job; }); }});
    content.buttons.push_back({Tr::tr("Leave"), [this] { stop(); }});
    content.buttons.push_back({Tr::tr("Back"), index_ == 0 ? std::function<void()>() : [this] { back(); }});
    content.buttons.push_back({asking ? Tr::tr("Tell me")
                               : last ? Tr::tr("Finish")
                                      : Tr::tr("Next"),
                               [this] { next(); }, !asking && (!scene().task || content.right == true)});
    return content;
}

} // namespace shufflescope
