#include "engine/base/text.h"
#include "ui/handouts/render.h"
#include "ui/session/open_job.h"
#include "ui/style/preferences.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QScreen>

#include <csignal>
#include <cstdio>

using namespace shufflescope;

namespace {

int fail(const QString& message, int status) {
    std::fprintf(stderr, "%s\n", qUtf8Printable(message));
    return status;
}

/// Qt must be told before it starts that there may be no display.
void allowNoDisplay(std::span<char*> arguments) {
    for (const std::string_view argument : arguments)
        if (argument.starts_with("--render") || argument == "--help" || argument == "-h" ||
            argument == "--version")
            qputenv("QT_QPA_PLATFORM", "offscreen");
}

std::vector<Page> pagesOf(const QString& kind, const ShownRunPtr& run, std::optional<StepIndex> step,
                          bool isPdf) {
    if (kind == "stages" || kind == "worksheet")
        return kind == "stages" ? stagePages(run) : worksheetPages(run);
    return step || !isPdf ? std::vector{stepPage(run, step.value_or(run->timeline().last()))} : stepPages(run);
}

ShownRunPtr runOf(const QStringList& paths, Progress& progress) {
    if (ShownRunPtr recording = showRecordingAmong(paths, progress))
        return recording;
    return showTrace(paths.empty() ? runJob(classicJob(), progress) : openPaths(paths, progress), progress);
}

void render(const QCommandLineParser& parser, std::optional<Lesson> lesson, std::optional<StepIndex> step) {
    const QStringList paths = parser.positionalArguments();
    const QString file = parser.value("render");
    const QString kind = parser.value("pages");
    const bool isPdf = file.endsWith(".pdf", Qt::CaseInsensitive);
    Progress progress;
    lesson = lesson ? lesson : lessonAmong(paths);
    if (kind == "scenes" && !lesson)
        throw Error(Tr::tr("Only a lesson has scenes."));
    std::vector<Page> pages;
    ShownRunPtr run;
    if (lesson && (kind == "scenes" || (kind.isEmpty() && !step))) {
        pages = scenePages(*lesson, progress);
    } else {
        run =
            lesson ? showTrace(runJob(lesson->scenes.front().job, progress), progress) : runOf(paths, progress);
        if (!run->hasRecords())
            run->throwIfFailed();
        pages = pagesOf(kind, run, step, isPdf);
    }
    renderPages(pages, file, progress);
    if (run && !lesson)
        run->throwIfFailed();
}

} // namespace

int main(int argc, char** argv) {
#ifdef SIGPIPE
    std::signal(SIGPIPE, SIG_IGN); // An export into a pipe whose reader has left must fail, not end the window.
#endif
    allowNoDisplay({argv, static_cast<std::size_t>(argc)});
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Shufflescope");
    QApplication::setApplicationName("Shufflescope");
    QApplication::setApplicationVersion(SHUFFLESCOPE_VERSION);

    QApplication::setDesktopFileName("org.shufflescope.Shufflescope");
    preferences::apply();

    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("Shows a MapReduce job step by step."));
    parser.addPositionalArgument("file", Tr::tr("A job file (.toml), a recording (.shuffle), or data files"),
                                 "[JOB | RECORDING | DATAFILE]");
    parser.addOption({"step", Tr::tr("Show this step"), "N|end"});
    parser.addOption({"render", Tr::tr("Draw to a .png, .svg or .pdf file and exit"), "FILE"});
    parser.addOption({"pages", Tr::tr("What --render draws: steps, stages, scenes or worksheet"), "KIND"});
    parser.addOption({"lesson", Tr::tr("Open this lesson; shufflescope-cli lessons lists them"), "ID"});
    parser.addHelpOption();
    parser.addVersionOption();
    if (!parser.parse(QApplication::arguments()))
        return fail(parser.errorText(), 2);
    parser.process(application);
    std::optional<StepIndex> step;
    if (parser.isSet("step")) {
        bool valid = parser.value("step") == "end";
        step = StepIndex(valid ? std::numeric_limits<std::size_t>::max()
                               : parser.value("step").toULongLong(&valid));
        if (!valid)
            return fail(Tr::tr("--step needs a number, or \"end\"."), 2);
    }

    if (parser.isSet("pages") &&
        !QStringList{"steps", "stages", "scenes", "worksheet"}.contains(parser.value("pages")))
        return fail(Tr::tr("What --render draws: steps, stages, scenes or worksheet"), 2);
    std::optional<Lesson> lesson;
    try {
        if (parser.isSet("lesson"))
            lesson = shippedLesson(parser.value("lesson").toStdString());
    } catch (const Error& error) {
        return fail(error.message(), 2);
    }
    if (parser.isSet("render")) {
        try {
            render(parser, lesson, step);
            return 0;
        } catch (const Error& error) {
            return fail(error.message(), 1);
        }
    }

    MainWindow window;
    if (step)
        QObject::connect(
            &window.session(), &Session::failureChanged, &window, [&] { window.playback().seek(*step); },
            Qt::SingleShotConnection);
    if (!lesson && parser.positionalArguments().empty() && preferences::takeFirstStart())
        window.classroom().open(Classroom::Page::Gallery);
    if (lesson)
        window.classroom().startLesson(*lesson);
    else if (parser.positionalArguments().empty())
        window.session().open(classicJob());
    else
        window.session().open(parser.positionalArguments());
    window.resize(window.size().boundedTo(window.screen()->availableSize()));
    window.show();
    return QApplication::exec();
}
