#include "app/cli/job_options.h"

#include "engine/base/text.h"
#include "engine/input/guessing/guess.h"
#include "engine/job/edits.h"
#include "engine/job/job_file.h"
#include "engine/recording/recording.h"

#include <algorithm>

namespace shufflescope::cli {
namespace {

void applyInputOptions(const JobOptions& options, Job& job) {
    if (!options.inputs.empty()) {
        job.source = {.encoding = job.source.encoding};
        for (const std::string& path : options.inputs)
            job.source.paths.push_back(toQString(path));
    }
    if (!options.encoding.empty())
        job.source.encoding = options.encoding;
    if (!options.separator.empty())
        job.input.separator =
            options.separator == "\\t" || options.separator == "tab" ? "\t" : options.separator;
    if (options.header)
        job.input.header = options.header;
    if (options.skip)
        job.input.skip = options.skip;
    if (!options.decimal.empty())
        job.input.decimal = fromSpelling<Decimal>(options.decimal, "--decimal");
    if (!options.dateOrder.empty())
        job.input.dateOrder = fromSpelling<DateOrder>(options.dateOrder, "--date-order");
    if (options.skipBad)
        job.badRecords = BadRecords::Skip;
}

/// Finds the fields of a list such as "user, 3 desc", by name in any spelling, by heading or by number.
std::vector<SortField> resolve(const std::string& list, const char* option, const Names& fields,
                               const Names& headings) {
    std::vector<SortField> found;
    for (const QString& entry : toQString(list).split(u',', Qt::SkipEmptyParts)) {
        SortField field = SortField::parse(entry.toStdString());
        std::size_t index = fields.size();
        const auto tryNames = [&](const Names& names, auto spelt) {
            const auto match = std::ranges::find(names, spelt(field.name), spelt);
            if (index == fields.size() && match != names.end())
                index = std::min(fields.size(), static_cast<std::size_t>(match - names.begin()));
        };
        tryNames(headings, std::identity());
        tryNames(fields, std::identity());
        tryNames(headings, looseName);
        tryNames(fields, looseName);
        if (index == fields.size())
            index = std::size_t{toQString(field.name).toUInt()} - 1;
        if (index >= fields.size())
            throw WrongCall(fill(Tr::tr("%1: there is no column \"%2\". %3 The columns are: %4."), option,
                                 excerpt(field.name), suggestion(field.name, fields),
                                 excerpt(join(fields, ", "), 300))
                                .simplified());
        field.name = fields[index];
        if (!contains(namesOf(found), field.name))
            found.push_back(field);
    }
    if (found.empty() && !list.empty())
        throw WrongCall(fill(Tr::tr("%1 needs at least one column."), option));
    return found;
}

void applyStageOptions(const JobOptions& options, const Names& headings, Job& job) {
    const Names fields = namesOf(mappedFields(job));
    const std::vector<SortField> sort = resolve(options.sort, "--sort", fields, headings);
    const Names group = namesOf(resolve(options.group, "--group", fields, headings));
    for (const Names& names : {namesOf(sort), group})
        moveIntoKey(job, names, {.staysInValue = true, .keepsRules = true});
    if (!sort.empty())
        job.sort = {.rule = SortByFields{.by = sort}};
    if (!group.empty())
        job.group = groupBy(group);
}

/// The job for `run DATAFILE --sort … --group …`.
void sortColumns(const JobOptions& options, Columns columns, const Source& source, Job& job,
                 Progress& progress) {
    if (sampleText(source).empty())
        throw Error(Tr::tr("This is empty, so it has no columns to sort by."),
                    {.file = toQString(options.path)});
    const GuessedInput guessed = guessColumns(source, job.input, progress);
    job.input = guessed.input;
    const Names& headings = guessed.plan.files[*firstFilledFile(source)].header;
    const Names fields = namesOf(job.input.fields);
    std::vector<SortField>& sort = job.sort.editForm().by;
    sort = resolve(options.sort, "--sort", fields, headings);
    const Names group = namesOf(resolve(options.group, "--group", fields, headings));
    job.group = groupBy(group);
    // A group's rows must be neighbours, so its columns sort first unless the call says where.
    for (auto name = group.rbegin(); name != group.rend(); ++name)
        if (!contains(namesOf(sort), *name))
            sort.insert(sort.begin(), {*name});
    job.map.key = namesOf(sort);
    if (group.empty() && options.limit)
        throw WrongCall(Tr::tr("--limit keeps the first rows of each group, so it needs --group."));
    job.partition = {
        .rule = PartitionByFields{.method = job.group.isSet() ? PartitionMethod::Hash : PartitionMethod::Range,
                                  .by = job.group.form().by}};
    if (columns == Columns::SortedOnly) {
        std::erase_if(job.input.fields,
                      [&](const FieldSpec& field) { return !contains(job.map.key, field.name); });
        job.map.value = {"line"};
        job.reduce.editForm().columns = {{.field = "line"}};
    } else {
        for (const std::string& name : fields) {
            job.reduce.editForm().columns.push_back({.field = name});
            if (!contains(job.map.key, name))
                job.map.value.push_back(name);
        }
    }
    guessSortTypes(source, guessed.plan, job, progress);
}

} // namespace

bool JobOptions::sortsRows() const {
    return !isJobFile(toQString(path)) && !(sort.empty() && group.empty());
}

bool JobOptions::namesRecording() const {
    return isRecording(toQString(path));
}

Trace prepareJob(const JobOptions& options, Columns columns, Progress& progress,
                 SourcePtr (*load)(const SourceSpec&, Progress&)) {
    const QString path = toQString(options.path);
    if (options.namesRecording())
        throw WrongCall(Tr::tr("This is a recording, which holds no job. Give a job file or a data file."),
                        {.file = path});
    Trace start{.job = isJobFile(path) ? readJob(path) : Job{.source = {.paths = {path}}}};
    Job& job = start.job;
    applyInputOptions(options, job);
    if (isJobFile(path)) {
        applyStageOptions(options, {}, job);
    } else {
        start.source = load(job.source, progress);
        if (options.sortsRows())
            sortColumns(options, columns, *start.source, job, progress);
        else
            job = guessJob(*start.source, job, progress);
    }
    job.partition.reducers = options.reducers.value_or(job.partition.reducers);
    for (const std::string& id : options.allowedFindings)
        if (!contains(job.allowedFindings, id))
            job.allowedFindings.push_back(id);
    if (options.limit && job.reduce.isJava())
        throw locate(job, formBesideJava("reduce.java", "limit, columns"));
    if (options.limit)
        job.reduce.editForm().limit = options.limit;
    return start;
}

Trace runOptions(const JobOptions& options, Progress& progress) {
    const Trace start = prepareJob(options, Columns::All, progress);
    return runJob(start.job, progress, start);
}

} // namespace shufflescope::cli
