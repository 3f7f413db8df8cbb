#include "app/cli/input_report.h"
#include "app/cli/terminal.h"
#include "app/cli/verbs.h"
#include "engine/base/parallel.h"
#include "engine/base/text.h"
#include "engine/run/words/narration.h"

#include <QJsonDocument>

namespace shufflescope::cli {
namespace {

std::string stepJson(const Run& run, std::size_t number, Step step) {
    const RowId row = run.subjectOf(StepIndex(number))->row;
    const QJsonObject object{{"step", static_cast<qint64>(number)},
                             {"stage", traitsOf(step.stage).id()},
                             {"line", static_cast<qint64>(run.input().lineNumber(row))},
                             {"sentence", narrate(run, step)}};
    return (number > 1 ? ",\n  " : "\n  ") + QJsonDocument(object).toJson(QJsonDocument::Compact).toStdString();
}

} // namespace

int trace(const JobOptions& options, bool json) {
    TerminalProgress progress;
    const OpenedRun opened = openRun(options, progress);
    progress.hide();
    reportInput(options, opened);
    const Run& run = opened.run;
    const Timeline& timeline = run.timeline();
    const auto describe = [&](Range steps, std::string& out) {
        for (std::size_t number = steps.begin; number < steps.end; ++number) {
            const Step step = timeline.at(StepIndex(number));
            out += json ? stepJson(run, number, step)
                        : fill("%1\t%2\t%3\n", number, stageName(step.stage), narrate(run, step)).toStdString();
        }
    };
    print(json ? "{\"steps\": [" : "");
    streamBlocks({1, timeline.last() + 1}, 1024, progress, describe, print);
    if (json)
        print("\n], \"not_records\": " +
              QJsonDocument(notRecordsJson(run)).toJson(QJsonDocument::Compact).toStdString() + "}\n");
    run.throwIfFailed();
    return 0;
}

} // namespace shufflescope::cli
