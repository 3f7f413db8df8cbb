#include "ui/handouts/pages.h"

#include "engine/base/text.h"
#include "engine/run/words/narration.h"
#include "engine/trace/trace.h"

namespace shufflescope {

Page stepPage(const ShownRunPtr& run, StepIndex step) {
    step = StepIndex(std::min<std::size_t>(step, run->timeline().last()));
    const bool failed = run->failure() && step == run->timeline().last();
    return {run, step,
            run->title() + "  ·  " +
                fill(Tr::tr("step %1 of %2"), grouped(step), grouped(run->timeline().last())),
            failed ? run->failure()->error.cause() : narrate(*run, run->timeline().at(step))};
}

std::vector<Page> stepPages(const ShownRunPtr& run) {
    constexpr std::size_t mostPages = 2000;
    const std::size_t last = run->timeline().last();
    if (last > mostPages)
        throw Error(fill(Tr::tr("This job has %1 steps, and a PDF can have %2 pages. Use a smaller input, or a "
                                "page for each stage."),
                         grouped(last), grouped(mostPages)));
    std::vector<Page> pages;
    for (std::size_t step = std::min<std::size_t>(1, last); step <= last; ++step)
        pages.push_back(stepPage(run, StepIndex(step)));
    return pages;
}

std::vector<Page> stagePages(const ShownRunPtr& run) {
    std::vector<Page> pages;
    for (const Stage stage : StageRange().in(*run)) {
        Page& page = pages.emplace_back(stepPage(run, StepIndex(run->timeline().span(stage).end)));
        page.heading = run->title() + "  ·  " + stageName(stage);
        if (run->failure() && page.step == run->timeline().last())
            break;
        page.caption = traitsOf(stage).caption();
    }
    return pages;
}

std::vector<Page> worksheetPages(const ShownRunPtr& run) {
    run->throwIfFailed();
    if (std::max(run->input().count(), run->records().size) + 2 * run->reducers() > 25)
        throw Error(
            Tr::tr("A worksheet has room for about 20 records. Use a smaller input, or fewer reducers."));
    const QString title = run->title() + "  ·  ";
    return {{.run = run,
             .step = StepIndex(run->timeline().span(Stage::Map).end),
             .heading = title + Tr::tr("Worksheet. Name: ______________________"),
             .caption = Tr::tr("Follow the rule above each column. Fill in the records that it holds, draw a "
                               "box round each reduce call, and write down what each call writes."),
             .blank = true},
            {run, run->timeline().last(), title + Tr::tr("Answer key"), traitsOf(Stage::Reduce).caption()}};
}

std::vector<Page> scenePages(const Lesson& lesson, Progress& progress) {
    std::vector<Page> pages;
    for (std::size_t index = 0; index < lesson.scenes.size(); ++index) {
        const LessonScene& scene = lesson.scenes[index];
        const auto add = [&](const Job& job, const StepMark& step, const QString& caption) {
            const auto run = showTrace(runJob(job, progress), progress);
            pages.push_back(
                {run,
                 step.in(run->timeline()),
                 fill(Tr::tr("%1  ·  %2 of %3"), lessonText(lesson.title), index + 1, lesson.scenes.size()),
                 caption.trimmed(),
                 highlightedRecords(scene, *run),
                 {scene.firstStage, scene.lastStage}});
        };
        const QString text = lessonText(scene.text);
        if (scene.question) {
            const Question question = translated(*scene.question);
            add(scene.job, scene.step,
                text + u' ' + question.prompt + "\n○ " + question.choices.join("      ○ "));
            add(scene.job, scene.reveal.value_or(scene.step),
                fill(Tr::tr("The answer is: %1. %2"), question.choices[question.answer], question.reason));
        } else if (scene.task) {
            add(scene.job, scene.step,
                text + u' ' + fill(Tr::tr("Your turn: %1"), lessonText(scene.task->goal)));
            add(scene.task->solution, {}, Tr::tr("A solution.") + u' ' + lessonText(scene.task->hint));
        } else {
            add(scene.job, scene.step, text);
        }
    }
    return pages;
}

} // namespace shufflescope
