#include "tests/engine/findings/checked.h"

#include "engine/base/text.h"
#include "engine/job/job_file.h"

namespace shufflescope::test {

Job jobOn(std::string data, const QString& fields, const std::string& rules) {
    QStringList specs;
    for (const QString& field : fields.split(", "))
        specs += fill("{ name = '%1', type = '%2', column = %3 }", field.section(u' ', 0, 0),
                      field.section(u' ', 1), specs.size() + 1);
    Job job = parseJob(
        "version = 1\n[input]\ntext = ''\nformat = 'csv'\nseparator = ','\nheader = false\nfields = [" +
            specs.join(", ").toStdString() + "]\n" + rules,
        "job.toml");
    job.source.text = std::move(data);
    job.outputSeparator = " ";
    return job;
}

Job coldestJob(std::string data) {
    return jobOn(std::move(data), "year int, temp int", R"(
        [map]
        key = ['year', 'temp']
        [partition]
        reducers = 2
        by = ['year']
        [group]
        by = ['year']
        [reduce]
        each = 'group')");
}

Report reportOf(const Job& job) {
    const Trace trace = traceOf(job);
    if (!trace.records)
        trace.throwIfFailed();
    Progress progress;
    return checkJob(trace, progress);
}

Names faultsOf(const Job& job) {
    Names ids;
    for (const Finding& finding : reportOf(job).findings)
        if (finding.severity != Severity::Note)
            ids.push_back(finding.id);
    return ids;
}

Finding findingOf(const Job& job, const std::string& id) {
    const Report report = reportOf(job);
    const auto found = std::ranges::find(report.findings, id, &Finding::id);
    if (found == report.findings.end())
        throw std::logic_error("no finding " + id);
    if (found->fix) {
        for (const Finding& left : reportOf(*found->fix->job).findings)
            EXPECT_NE(left.id, id);
    }
    return *found;
}

Job fixed(const Finding& finding) {
    if (!finding.fix)
        throw std::logic_error("no fix for " + finding.id);
    EXPECT_THAT(faultsOf(*finding.fix->job), testing::IsEmpty());
    return *finding.fix->job;
}

std::vector<std::size_t> proofOf(const Finding& finding) {
    return {finding.records.begin(), finding.records.end()};
}

} // namespace shufflescope::test
