#include "engine/hadoop/project.h"

#include "engine/base/text.h"
#include "engine/hadoop/driver.h"
#include "engine/hadoop/row_class.h"
#include "engine/hadoop/stage_classes.h"
#include "engine/input/sources/sample.h"

#include <QDir>

namespace shufflescope::hadoop {
namespace {

Project classesOf(const Trace& trace, Progress& progress) {
    const Job& job = trace.job;
    StageClasses stages(trace);
    Project project{{{sourcePath("Row"), rowClass(trace)},
                     {sourcePath("JobKey"), stages.key()},
                     {sourcePath("JobValue"), stages.value()},
                     {sourcePath("JobMapper"), stages.mapper()}}};
    if (job.partition.reducers > 0) {
        project.files[sourcePath("JobPartitioner")] = stages.partitioner(progress);
        project.files[sourcePath("SortComparator")] = stages.sortComparator();
        project.files[sourcePath("JobReducer")] = stages.reducer();
        if (job.combine.isSet())
            project.files[sourcePath("JobCombiner")] = stages.combiner();
        if (job.group.isSet())
            project.files[sourcePath("GroupingComparator")] = stages.groupingComparator();
    }
    project.release = stages.release();
    return project;
}

constexpr const char* reducersSetting = "NUM_REDUCES";

std::pair<const char*, const char*> classAndSetterOf(Stage stage) {
    switch (stage) {
    case Stage::Input: return {"Row", "setInputFormatClass"};
    case Stage::Map: return {"JobMapper", "setMapperClass"};
    case Stage::Partition: return {"JobPartitioner", "setPartitionerClass"};
    case Stage::Sort:
    case Stage::SpillMerge:
    case Stage::Merge: return {"SortComparator", "setSortComparatorClass"};
    case Stage::Combine:
    case Stage::Recombine: return {"JobCombiner", "setCombinerClass"};
    case Stage::Copy: return {"Driver", reducersSetting};
    case Stage::Group: return {"GroupingComparator", "setGroupingComparatorClass"};
    case Stage::Reduce: return {"JobReducer", "setReducerClass"};
    }
    Q_UNREACHABLE();
}

} // namespace

std::string sourcePath(const std::string& className) {
    return "src/main/java/job/" + className + ".java";
}

Trace traceOfSample(const Job& job, Progress& progress) {
    try {
        const Trace start{.job = job, .source = loadSample(job.source, progress)};
        if (start.source->files.empty() && std::ranges::any_of(job.source.paths, isUri) &&
            job.input.hasColumns() && !(job.input.separator && job.input.header))
            throw settingError("input.path",
                               Tr::tr("There is no local copy of the input to look at, so the job must "
                                      "give input.separator and input.header."));
        return runJob(job, progress, start);
    } catch (const Error& error) {
        throw locate(job, error);
    }
}

Project projectOf(const Trace& trace, Progress& progress) {
    const Job& job = trace.job;
    if (!trace.records)
        trace.throwIfFailed();
    Project project;
    Blanks blanks;
    try {
        project = classesOf(trace, progress);
        blanks = driverBlanks(trace);
    } catch (const Error& error) {
        throw locate(job, error);
    }
    blanks["release"] = std::to_string(project.release);
    project.files[sourcePath("Driver")] = fillTemplate("Driver.java", blanks);
    for (const char* name : {"pom.xml", "README.md"})
        project.files[name] = fillTemplate(name, blanks);
    for (const QFileInfo& file : QDir(":/hadoop/support").entryInfoList(QDir::Files))
        project.files[sourcePath("support/" + file.baseName().toStdString())] =
            fillTemplate("support/" + file.fileName().toStdString());
    if (job.source.text)
        project.files[ownInput] = *job.source.text;
    return project;
}

Project projectOf(const Job& job, const Trace& loaded, Progress& progress) {
    const bool hasData = loaded.records && loaded.job.source == job.source;
    return projectOf(hasData ? runJob(job, progress, loaded) : traceOfSample(job, progress), progress);
}

StageSource stageSource(const Project& project, Stage stage) {
    auto [name, setter] = classAndSetterOf(stage);
    const auto has = [&](const char* className) { return project.files.contains(sourcePath(className)); };
    // A stage that the job lacks is shown by what stands in for it, or else by the driver.
    if (!has(name))
        name = stage == Stage::Group && has("SortComparator") ? "SortComparator" : "Driver";
    const QStringList driver = toQString(project.files.at(sourcePath("Driver"))).split(u'\n');
    const QStringList lines = driver.filter(reducersSetting) + driver.filter(setter);
    return {fill("%1.java", name), toQString(project.files.at(sourcePath(name))), lines.constLast().trimmed()};
}

} // namespace shufflescope::hadoop
