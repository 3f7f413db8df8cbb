#include "ui/classroom/lesson_work.h"

#include "engine/base/text.h"

namespace shufflescope {
namespace {

auto typedTextOf(const Job& job) {
    return std::tie(job.source.text, job.map.where, job.map.java().code, job.partition.java().code,
                    job.sort.java().code, job.group.java().code, job.reduce.java().code,
                    job.reduce.java().state, job.reduce.java().cleanup);
}

/// An answer to a task is work, and so is typed text. A few clicks in another scene are only a trial.
bool isWork(const LessonScene& scene, const Job& job) {
    if (scene.task)
        return job != scene.job && job != scene.task->solution;
    return typedTextOf(job) != typedTextOf(scene.job);
}

} // namespace

DocumentPtr LessonWork::documentFor(const Lesson& lesson, std::size_t scene) {
    // A task that was tried stays even if it shows the solution, because Undo leads back to the attempt.
    std::erase_if(entries_, [](const Entry& entry) {
        const bool tried = entry.isTask && entry.document->history().count() > 0;
        return !tried && typedTextOf(entry.document->job()) == typedTextOf(entry.start);
    });
    const LessonScene& wanted = lesson.scenes[scene];
    for (const Entry& entry : entries_)
        if (entry.lessonFile == lesson.file && entry.scene == scene && entry.start == wanted.job)
            return entry.document;
    entries_.push_back(
        {.lessonFile = lesson.file,
         .scene = scene,
         .start = wanted.job,
         .title = fill(Tr::tr("%1, scene %2"), lessonText(lesson.title), scene + 1),
         .isTask = wanted.task.has_value(),
         .document = Document::exercise(wanted.job, [wanted](const Job& job) { return isWork(wanted, job); })});
    return entries_.back().document;
}

std::vector<LessonWork::Entry> LessonWork::unsaved() const {
    std::vector<Entry> unsaved = entries_;
    std::erase_if(unsaved, [](const Entry& entry) { return !entry.document->hasUnsavedEdits(); });
    return unsaved;
}

void LessonWork::markSaved(const Job& job) {
    for (const Entry& entry : entries_)
        if (entry.document->job() == job)
            entry.document->markSaved();
}

} // namespace shufflescope
