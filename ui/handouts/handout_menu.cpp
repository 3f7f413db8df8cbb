#include "ui/handouts/handout_menu.h"

#include "engine/base/text.h"
#include "engine/export/export.h"
#include "engine/teach/one_file.h"
#include "ui/handouts/embedded_files.h"
#include "ui/handouts/render.h"
#include "ui/session/await_run.h"
#include "ui/session/needs_job.h"
#include "ui/session/save_path.h"

#include <QFileInfo>

namespace shufflescope {

HandoutMenu::HandoutMenu(Session& session, const LessonPlayer& player, FlowView& flow, Background& writer,
                         QWidget* window)
    : QMenu(Tr::tr("&Hand-outs"), window), session_(session), player_(player), writer_(writer) {
    for (const auto& [text, ending] :
         {std::pair(Tr::tr("This View as &PNG…"), "-view.png"), {Tr::tr("This View as S&VG…"), "-view.svg"}}) {
        offer(text, ending, [&session, &flow]() -> Write {
            return [job = session.job(), size = flow.viewport()->size(),
                    paint = flow.snapshot()](const QString& path, Progress&) {
                protectInputs(job, path);
                renderPicture(size, paint, path);
            };
        });
    }
    addSeparator();
    const auto offerPages = [&](const QString& text, const QString& ending,
                                std::vector<Page> (*pages)(const ShownRunPtr&)) {
        offer(text, ending, [&session, pages, window]() -> Write {
            if (!rowsToExport(session, window))
                return {};
            return [run = session.run(), pages](const QString& path, Progress& progress) {
                renderPages(pages(run), path, progress);
            };
        });
    };
    offerPages(Tr::tr("Slides, One for Each &Step…"), "-steps.pdf", stepPages);
    offerPages(Tr::tr("Slides, One for Each S&tage…"), "-stages.pdf", stagePages);
    QAction* scenes = offer(Tr::tr("Slides of This &Lesson…"), "-scenes.pdf", [&player]() -> Write {
        return [lesson = *player.lesson()](const QString& path, Progress& progress) {
            renderPages(scenePages(lesson, progress), path, progress);
        };
    });
    offerPages(Tr::tr("&Worksheet and Answer Key…"), "-worksheet.pdf", worksheetPages);
    addSeparator();
    QAction* jobFile =
        addAction(Tr::tr("This &Job with Its Data Inside…"), this, &HandoutMenu::saveJobWithData);
    jobFile->setObjectName("handout-with-data.toml");
    needsJob(session, jobFile);
    QAction* lessonFile = addAction(Tr::tr("This Lesson with Its &Data Inside…"), this, [this] {
        const Lesson lesson = *player_.lesson();
        saveWithData(
            lesson.scenes.front().job.source, lesson.file, "-lesson.toml",
            [lesson](const QString& path, Progress& progress) { saveLessonWithData(lesson, path, progress); });
    });
    lessonFile->setObjectName("handout-lesson.toml");
    const auto enable = [&player, scenes, lessonFile] {
        scenes->setEnabled(player.lesson() != nullptr);
        lessonFile->setEnabled(player.lesson() != nullptr);
    };
    connect(&player, &LessonPlayer::changed, this, enable);
    enable();
}

QAction* HandoutMenu::offer(const QString& text, const QString& ending, const std::function<Write()>& prepare) {
    QAction* action = addAction(text, this, [this, ending, prepare] {
        if (const Write write = prepare())
            save(ending, write, {});
    });
    action->setObjectName("handout" + ending);
    return action;
}

void HandoutMenu::saveJobWithData() {
    if (!awaitEdits(session_, parentWidget()))
        return;
    const Job job = session_.job();
    // A scene's job has no file of its own.
    saveWithData(job.source, player_.lesson() ? player_.lesson()->file : pathOf(job), "-with-data.toml",
                 [job](const QString& path, Progress& progress) {
                     protectInputs(job, path);
                     saveJob(withDataInside(job, progress), path);
                 });
}

void HandoutMenu::saveWithData(const SourceSpec& source, const QString& namedBy, const QString& ending,
                               const Write& write) {
    try {
        const QStringList files = embeddedFiles(source);
        if (confirmEmbedding(files, namedBy, parentWidget()))
            save(ending, write, files.value(0));
    } catch (const Error& error) {
        Q_EMIT writer_.failed(error);
    }
}

void HandoutMenu::save(const QString& ending, const Write& write, const QString& embedded) {
    const bool named = player_.lesson() && !player_.lesson()->id.empty();
    const QString stem =
        named ? QFileInfo(toQString(player_.lesson()->id)).fileName() : suggestedStem(session_.job());
    const QString title = embedded.isEmpty() ? Tr::tr("Save a hand-out")
                                             : fill(Tr::tr("Save a hand-out with %1 inside"), embedded);
    const QString path = askSavePath(parentWidget(), title, stem + ending, QFileInfo(ending).suffix());
    if (path.isEmpty())
        return;
    const QString name = QFileInfo(path).fileName();
    const QString message = embedded.isEmpty() ? fill(Tr::tr("Saved %1"), name)
                                               : fill(Tr::tr("Saved %1 with %2 inside"), name, embedded);
    writer_.start([this, path, write, message](Progress& progress) {
        write(path, progress);
        return [this, message] { Q_EMIT written(message); };
    });
}

} // namespace shufflescope
