#pragma once

#include "engine/findings/findings.h"
#include "engine/findings/key_classes.h"
#include "engine/findings/routing.h"
#include "engine/findings/true_groups.h"
#include "engine/job/hooks.h"

namespace shufflescope::findings {

/// Up to this many records, running the whole job again costs next to nothing.
inline constexpr std::size_t smallInput = 5'000;

/// Up to this many different keys, a Java comparator is asked about every pair.
inline constexpr std::size_t everyPairKeys = 300;

/// A trace under check, with what several checks need of it. Each such thing is worked out on first use.
class Inspection {
public:
    /// The trace must have records.
    Inspection(const Trace& checked, Progress& watcher)
        : trace(checked), job(checked.job), records(*checked.records), progress(watcher) {}

    /// What the hook's Java can touch. Nothing, for a form.
    java::Usage usage(java::Hook hook) const;
    /// The fields that the partitioner, the sort or the grouping reads, be it a form or Java.
    Names fieldsRead(java::Hook hook) const;
    /// Whether reduce calls are cut by Java: the grouping comparator or, if there is none, the sort's.
    bool groupsByJava() const {
        return !(job.group.isSet() ? job.group.java().code : job.sort.java().code).empty();
    }

    const KeyClasses& classesBy(const Names& fields);
    const TrueGroups& trueGroups();
    const Routing& routing(int reducers);

    /// A record as a sentence shows it: its key, or its key and value.
    QString keyOf(RecordId record) const;
    QString pairOf(RecordId record) const;

    const Trace& trace;
    const Job& job;
    const Records& records;
    Progress& progress;

    /// Faults found so far. Later checks keep quiet about what merely follows from them.
    bool sortLies = false;
    bool groupingLies = false;
    bool groupsScattered = false;

private:
    std::map<Names, KeyClasses> classes_;
    std::optional<TrueGroups> trueGroups_;
    std::map<int, Routing> routings_;
};

/// Field names as a sentence shows them: one alone, and several as "(year, temp)".
QString namesText(const Names& names);

} // namespace shufflescope::findings
