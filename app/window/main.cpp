#include "engine/base/text.h"
#include "ui/session/open_job.h"
#include "ui/style/theme.h"
#include "ui/window/main_window.h"
#include "ui/window/render.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QScreen>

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

int render(const QStringList& paths, std::optional<StepIndex> step, const QString& file) {
    try {
        Progress progress;
        const Run run(paths.empty() ? runJob(classicJob(), progress) : openPaths(paths, progress), progress);
        if (run.trace.records)
            renderFlow(run, step, file);
        run.trace.throwIfFailed();
        return 0;
    } catch (const Error& error) {
        return fail(error.message(), 1);
    }
}

} // namespace

int main(int argc, char** argv) {
    allowNoDisplay({argv, static_cast<std::size_t>(argc)});
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Shufflescope");
    QApplication::setApplicationName("Shufflescope");
    QApplication::setApplicationVersion(SHUFFLESCOPE_VERSION);

    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("Shows a MapReduce job step by step."));
    parser.addPositionalArgument("file", Tr::tr("A job file (.toml), or data files"), "[JOB | DATAFILE]");
    parser.addOption({"step", Tr::tr("Show this step"), "N|end"});
    parser.addOption({"render", Tr::tr("Draw to a .png, .svg or .pdf file and exit"), "FILE"});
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

    applyTheme(lightTheme());
    if (parser.isSet("render"))
        return render(parser.positionalArguments(), step, parser.value("render"));

    MainWindow window;
    if (step)
        QObject::connect(
            &window.session(), &Session::runChanged, &window, [&] { window.playback().seek(*step); },
            Qt::SingleShotConnection);
    if (parser.positionalArguments().empty())
        window.session().open(classicJob());
    else
        window.session().open(parser.positionalArguments());
    window.resize(window.size().boundedTo(window.screen()->availableSize()));
    window.show();
    return QApplication::exec();
}
