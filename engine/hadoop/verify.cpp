#include "engine/hadoop/verify.h"

#include "engine/base/text.h"
#include "engine/export/export.h"
#include "engine/remedies/check_job.h"
#include "engine/run/outputs/same_output.h"
#include "engine/run/words/run_text.h"

#include "engine/hadoop/driver.h"
#include "engine/trace/job_run.h"

#include <QCryptographicHash>
#include <QDir>
#include <QTemporaryDir>

namespace shufflescope::hadoop {
namespace {

constexpr qsizetype mostListed = 5;

QString quotedLine(const QByteArray& line) {
    return line.isEmpty() ? Tr::tr("nothing")
                          : u'"' + excerpt(line.chopped(line.endsWith('\n') ? 1 : 0).toStdString(), 100) + u'"';
}

struct Differences {
    QStringList sentences;
    bool onlyInOrder = true; ///< Whether each part has the same lines.
};

void addDifferences(const QString& ours, const QString& theirs, Differences& found, Progress& progress) {
    QFile here(ours);
    QFile there(theirs);
    for (QFile* file : {&here, &there})
        if (!file->open(QFile::ReadOnly))
            throw Error(file->errorString(), {.file = file->fileName()});
    UnorderedLines linesHere;
    UnorderedLines linesThere;
    for (std::size_t line = 1; !(here.atEnd() && there.atEnd()); ++line) {
        progress.throwIfCancelled();
        const QByteArray a = here.readLine();
        const QByteArray b = there.readLine();
        if (a == b)
            continue;
        linesHere.add(hashLine(a.toStdString()));
        linesThere.add(hashLine(b.toStdString()));
        if (found.sentences.size() < mostListed)
            found.sentences += fill(Tr::tr("%1, line %2: %3 here, and %4 on Hadoop."),
                                    QFileInfo(ours).fileName(), grouped(line), quotedLine(a), quotedLine(b));
    }
    found.onlyInOrder = found.onlyInOrder && linesHere == linesThere;
}

QByteArray digestOf(const QString& path) {
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    if (!file.open(QFile::ReadOnly) || !hash.addData(&file))
        throw Error(file.errorString(), {.file = path});
    return hash.result();
}

/// Hadoop numbers map tasks longest split first, and equal ones as its file system lists them. So a mapper's
/// part is known by its bytes, and those that have no twin are paired by size.
void addMapperDifferences(const QDir& ours, const QDir& theirs, Differences& found, Progress& progress) {
    const auto partsIn = [](const QDir& folder) {
        return folder.entryList({"part-m-*"}, QDir::Files, QDir::Size);
    };
    const QStringList here = partsIn(ours);
    QStringList there = partsIn(theirs);
    if (here.size() != there.size()) {
        found.sentences += fill(Tr::tr("Map tasks: %1 here, and %2 on Hadoop."), here.size(), there.size());
        found.onlyInOrder = false;
        return;
    }
    std::multimap<QByteArray, QString> byDigest;
    for (const QString& name : there) {
        progress.throwIfCancelled();
        byDigest.emplace(digestOf(theirs.filePath(name)), name);
    }
    QStringList unmatched;
    for (const QString& name : here) {
        progress.throwIfCancelled();
        if (const auto twin = byDigest.extract(digestOf(ours.filePath(name))))
            there.removeOne(twin.mapped());
        else
            unmatched += name;
    }
    for (qsizetype i = 0; i < unmatched.size(); ++i)
        addDifferences(ours.filePath(unmatched[i]), theirs.filePath(there[i]), found, progress);
}

/// Where the sort scatters a group, ties decide how it falls apart, and that is reported as scattered-group.
bool tiesRegroup(const Trace& trace, Progress& progress) {
    Job job = trace.job;
    for (job.sort.ties = 1; job.sort.ties <= 8; ++job.sort.ties)
        if (const GroupsPtr groups = runJob(job, progress, trace).groups;
            groups && !std::ranges::equal(groups->starts, trace.groups->starts))
            return true;
    return false;
}

QString explanation(const Trace& trace, bool onlyOrderDiffers, Progress& progress) {
    for (const Finding& finding : checkJobStrictly(trace, progress).findings)
        if (finding.id == "inconsistent-comparator" || finding.id == "combiner-changes-result" ||
            (finding.id == "order-dependent" && (onlyOrderDiffers || finding.severity != Severity::Note)) ||
            (finding.id == "scattered-group" && tiesRegroup(trace, progress)))
            return fill(Tr::tr("The finding %1 explains this: %2"), finding.id, finding.message);
    return Tr::tr("No order-dependent finding explains this.");
}

} // namespace

Verification compareParts(const Trace& trace, const QString& folder, Progress& progress) {
    const QTemporaryDir ours;
    exportParts(trace, ours.filePath("parts"), progress);
    progress.begin(Activity::Check);
    Differences found;
    const Run run = viewOf(trace);
    if (run.reducers() == 0)
        addMapperDifferences(ours.filePath("parts"), folder, found, progress);
    for (std::size_t reducer = 0; reducer < run.reducers(); ++reducer) {
        const QString name = partName(PartitionId(reducer));
        addDifferences(ours.filePath("parts/" + name), QDir(folder).filePath(name), found, progress);
    }
    if (found.sentences.empty())
        return {true,
                {fill(Tr::tr("Identical: Hadoop wrote the same %1 in %2."),
                      counted(trace.reduction->lineCount(), Tr::tr("1 line"), Tr::tr("%1 lines")),
                      counted(run.parts(), Tr::tr("1 part file"), Tr::tr("%1 part files")))}};
    return {false, QStringList{Tr::tr("Hadoop's output differs.")}
                       << found.sentences << explanation(trace, found.onlyInOrder, progress)};
}

Verification verify(const Trace& trace, const QStringList& options,
                    const std::function<void(const QString&)>& log, Progress& progress) {
    const Project project = projectOf(trace, progress);
    const QTemporaryDir scratch;
    const QString here =
        trace.failure ? fill(Tr::tr("The job failed here: %1"), trace.failure->error.message()) : QString();
    QStringList settings = options;
    // Without map.tasks, a file is one map task here, however many blocks it has.
    if (dependsOnSplits(trace.job))
        settings.prepend("mapreduce.input.fileinputformat.split.minsize=" +
                         QString::number(std::numeric_limits<qint64>::max()));
    HadoopCounters counters;
    try {
        counters =
            submit(project, trace.job,
                   {.output = scratch.filePath("out"), .options = settings, .localMode = true}, log, progress);
    } catch (const JobFailed& failure) {
        if (!trace.failure)
            throw;
        return {false, {Tr::tr("It fails in both places."), here, failure.cause()}};
    }
    if (trace.failure)
        return {false, {Tr::tr("It fails here, but not on Hadoop."), here}};
    Verification result = compareParts(trace, scratch.filePath("out"), progress);
    result.counters = counters;
    return result;
}

} // namespace shufflescope::hadoop
