#include "ui/handouts/handout_menu.h"

#include "engine/base/text.h"
#include "engine/output/export.h"
#include "engine/teach/one_file.h"
#include "ui/handouts/render.h"
#include "ui/session/save_path.h"

#include <QFileInfo>

namespace shufflescope {

HandoutMenu::HandoutMenu(const Session& session, const LessonPlayer& player, FlowView& flow, Background& writer,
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
                                std::vector<Page> (*pages)(const RunPtr&)) {
        offer(text, ending, [&session, pages]() -> Write {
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
    offer(Tr::tr("This &Job with Its Data Inside…"), "-with-data.toml", [&session]() -> Write {
        return [job = session.job()](const QString& path, Progress& progress) {
            protectInputs(job, path);
            saveJob(withDataInside(job, progress), path);
        };
    });
    QAction* lessonFile =
        offer(Tr::tr("This Lesson with Its &Data Inside…"), "-lesson.toml", [&player]() -> Write {
            return [lesson = *player.lesson()](const QString& path, Progress& progress) {
                saveLessonWithData(lesson, path, progress);
            };
        });
    const auto enable = [&player, scenes, lessonFile] {
        scenes->setEnabled(player.lesson() != nullptr);
        lessonFile->setEnabled(player.lesson() != nullptr);
    };
    connect(&player, &LessonPlayer::changed, this, enable);
    enable();
}

QAction* HandoutMenu::offer(const QString& text, const QString& ending, const std::function<Write()>& prepare) {
    QAction* action = addAction(text, this, [this, ending, prepare] {
        const bool named = player_.lesson() && !player_.lesson()->id.empty();
        const QString stem =
            named ? QFileInfo(toQString(player_.lesson()->id)).fileName() : suggestedStem(session_.job());
        const QString path =
            askSavePath(parentWidget(), Tr::tr("Save a hand-out"), stem + ending, QFileInfo(ending).suffix());
        if (path.isEmpty())
            return;
        writer_.start([this, path, write = prepare()](Progress& progress) {
            write(path, progress);
            return [this, path] { Q_EMIT written(fill(Tr::tr("Saved %1"), QFileInfo(path).fileName())); };
        });
    });
    action->setObjectName("handout" + ending);
    return action;
}

} // namespace shufflescope
