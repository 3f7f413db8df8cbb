#include "app/cli/terminal.h"
#include "app/cli/verbs.h"
#include "engine/base/buffer.h"
#include "engine/base/limits.h"
#include "engine/base/text.h"
#include "engine/job/finding_ids.h"
#include "engine/job/uri.h"

#include <CLI/CLI.hpp>

#include <csignal>

using namespace shufflescope;
using namespace shufflescope::cli;

namespace {

constexpr int failed = 1;
constexpr int wrongCall = 2;

std::string pathOrUri(const std::string& argument) {
    const QString path = withoutFileScheme(toQString(argument));
    return path == toQString(argument) ? argument : path.toStdString();
}

std::string localPath(const std::string& argument) {
    if (isUri(toQString(argument)))
        throw WrongCall(fill(Tr::tr("Only Hadoop can reach %1. Give a path on this machine."), argument));
    return pathOrUri(argument);
}

CLI::App* addJobVerb(CLI::App& app, const char* name, const char* description, JobOptions& options) {
    CLI::App* verb = app.add_subcommand(name, description);
    verb->add_option("file", options.path,
                     "A job file (.toml), a recording (.shuffle), or a data file or folder")
        ->transform(localPath)
        ->required();
    verb->add_option("--input", options.inputs, "Read this file or folder instead; may be repeated")
        ->transform(pathOrUri)
        ->allow_extra_args(false)
        ->type_name("PATH");
    verb->add_option("--reducers", options.reducers, "The number of reducers")
        ->check(CLI::Range(0, limits::reducers));
    verb->add_option("--sort", options.sort, "Columns to sort by, such as 'user, time desc'")
        ->type_name("COLUMNS");
    verb->add_option("--group", options.group, "Columns to group by")->type_name("COLUMNS");
    verb->add_option("--limit", options.limit, "Keep the first N records of each group")
        ->check(CLI::Range(std::size_t{1}, limits::records));
    verb->add_option("--allow", options.allowedFindings,
                     "A finding that is intended, and so only a note; may be repeated")
        ->allow_extra_args(false)
        ->type_name("ID")
        ->check(CLI::IsMember(findingIds()).description(""));
    CLI::App* input = verb->add_option_group("Reading", "Each is worked out from the file unless it is given");
    input->add_option("--separator", options.separator, "What stands between columns; 'tab' for a tab");
    input->add_flag_callback(
        "--header", [&options] { options.header = true; }, "The first row names the columns");
    input->add_flag_callback(
        "--no-header", [&options] { options.header = false; }, "The first row is data");
    input->add_option("--skip", options.skip, "Lines to pass over at the top of each file")
        ->check(CLI::Range(std::size_t{0}, limits::records));
    input->add_option("--encoding", options.encoding, "Such as Windows-1252, Big5 or GBK");
    input->add_option("--decimal", options.decimal, "The decimal mark")
        ->check(CLI::IsMember(spellings(Decimal{})));
    input->add_option("--date-order", options.dateOrder, "How to read 01/02/2024")
        ->check(CLI::IsMember(spellings(DateOrder{})));
    input->add_flag("--skip-bad", options.skipBad, "Skip and list bad lines instead of stopping");
    return verb;
}

#if SHUFFLESCOPE_HADOOP
void addHadoopVerbs(CLI::App& app, JobOptions& options, OutputOptions& output, HadoopOptions& hadoop,
                    int& status) {
    CLI::App& verbs =
        *app.add_subcommand("hadoop", "Export a job as Java, run it on Hadoop, or verify it there");
    verbs.require_subcommand(1);
    CLI::App* exportVerb = addJobVerb(verbs, "export", "Write the job as a Maven project", options);
    exportVerb->add_option("--output", output.folder, "The project's folder")
        ->transform(localPath)
        ->type_name("DIR")
        ->required();
    exportVerb->add_flag("--overwrite", output.overwrite, "Replace the files of an earlier export");
    exportVerb->callback([&] { status = hadoopExport(options, output); });

    CLI::App* runVerb =
        addJobVerb(verbs, "run", "Compile the job, run it on Hadoop, and print the counters", options);
    runVerb->add_option("--output", output.folder, "A new folder, or a URI")->type_name("DIR")->required();
    runVerb->add_flag("--json", output.json, "Print JSON");
    runVerb->callback([&] { status = hadoopRun(options, output, hadoop); });

    CLI::App* verifyVerb = addJobVerb(verbs, "verify", "Run the job here and on Hadoop, and compare", options);
    verifyVerb->callback([&] { status = hadoopVerify(options, hadoop); });
    for (CLI::App* verb : {runVerb, verifyVerb}) {
        verb->add_option("-D", hadoop.properties, "A Hadoop property; may be repeated")
            ->allow_extra_args(false)
            ->type_name("NAME=VALUE")
            ->check([](const std::string& text) {
                return text.find('=') == std::string::npos ? "write name=value" : "";
            });
        verb->add_flag("--verbose", hadoop.verbose, "Show Hadoop's whole log");
    }
}
#endif

/// Messages name settings as the job file does. This adds the option that does the same.
void reportError(const Error& error) {
    report(error.message());
    const std::string& key = error.place().jobKey;
    if (key == "input.encoding" || key == "input.decimal" || key == "input.date_order")
        report(fill(Tr::tr("On the command line, that is --%1."),
                    toQString(key.substr(key.find('.') + 1)).replace(u'_', u'-')));
}

int dispatch(int argc, char** argv) {
    CLI::App app("Runs a MapReduce job on files, as Hadoop would, and explains it.", "shufflescope-cli");
    app.set_version_flag("--version", "Shufflescope " SHUFFLESCOPE_VERSION);
    app.require_subcommand(1);
    JobOptions options;
    OutputOptions output;
    int status = 0;

    CLI::App* runVerb = addJobVerb(app, "run", "Run a job, or sort a data file", options);
    CLI::Option* folder = runVerb->add_option("--output", output.folder, "Write part files to this folder")
                              ->transform(localPath)
                              ->type_name("DIR");
    runVerb->add_option("--to", output.file, "Write one .csv, .tsv, .jsonl or .txt file")
        ->transform(localPath)
        ->type_name("FILE")
        ->excludes(folder);
    runVerb->add_flag("--overwrite", output.overwrite, "Replace an earlier result");
    runVerb->add_flag("--json", output.json, "Print Hadoop's counters instead of the result");
    runVerb->callback([&] { status = run(options, output); });

    addJobVerb(app, "init", "Print the job that would be guessed for a data file", options)->callback([&] {
        status = init(options);
    });

    CLI::App* checkVerb =
        addJobVerb(app, "check", "Look for faults, and show the records that prove them", options);
    checkVerb->add_flag("--json", output.json, "Print JSON");
    checkVerb->callback([&] { status = check(options, output.json); });

    CLI::App* traceVerb = addJobVerb(app, "trace", "Print every step with its sentence", options);
    traceVerb->add_flag("--json", output.json, "Print JSON");
    traceVerb->callback([&] { status = trace(options, output.json); });

    CLI::App* recordVerb =
        addJobVerb(app, "record", "Save the run in a file that opens with no job and no input", options);
    recordVerb->add_option("--to", output.file, "The recording, a .shuffle file")
        ->transform(localPath)
        ->type_name("FILE")
        ->required();
    recordVerb->add_flag("--overwrite", output.overwrite, "Replace an earlier recording");
    recordVerb->callback([&] { status = record(options, output); });

    DiffOptions jobs;
    CLI::App* diffVerb =
        app.add_subcommand("diff", "Print the reduce calls and lines in which two jobs differ");
    diffVerb
        ->add_option("job_a", jobs.a, "A job file (.toml), a recording (.shuffle), or a data file or folder")
        ->transform(localPath)
        ->required();
    diffVerb->add_option("job_b", jobs.b, "The job to hold against it")->transform(localPath)->required();
    diffVerb->add_option("--examples", jobs.mostListed, "How many differences of each kind to list")
        ->check(CLI::Range(std::size_t{0}, std::size_t{1'000'000}))
        ->capture_default_str();
    diffVerb->add_flag("--json", output.json, "Print JSON");
    diffVerb->callback([&] { status = diff(jobs, output.json); });

    app.add_subcommand("lessons", "List the lessons, each with its id first")->callback([&] {
        status = lessons();
    });

#if SHUFFLESCOPE_HADOOP
    HadoopOptions hadoop;
    addHadoopVerbs(app, options, output, hadoop, status);
#endif

    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : wrongCall;
    }
    return status;
}

} // namespace

int main(int argc, char** argv) {
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN); // A file size limit then shows as a write error, which is cleaned up after.
#endif
    const QCoreApplication application(argc, argv);
    try {
        return dispatch(argc, argv);
    } catch (const WrongCall& error) {
        report(error.message());
        return wrongCall;
    } catch (const Error& error) {
        reportError(error);
    } catch (const std::bad_alloc&) {
        reportError(outOfMemory());
    } catch (const Cancelled&) {
        report(Tr::tr("Cancelled."));
    }
    return failed;
}
