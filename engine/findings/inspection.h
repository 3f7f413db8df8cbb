#pragma once

#include "engine/findings/key_classes.h"
#include "engine/findings/routing.h"
#include "engine/findings/true_groups.h"
#include "engine/run/logic.h"

namespace shufflescope::findings {

/// Up to this many records, running the whole job again costs next to nothing.
inline constexpr std::size_t smallInput = 5'000;

/// Up to this many different keys, a comparator in code is asked about every pair.
inline constexpr std::size_t everyPairKeys = 300;

/// A run under check, with what several checks need of it. Each such thing is worked out on first use.
class Inspection {
public:
    /// The run must have logic and records, and must outlive this.
    Inspection(const Run& checked, Progress& watcher);

    /// Whether the stage follows code and not a form. Without a grouping comparator, Group is as Sort.
    bool isCode(Stage stage) const { return run.stage(stage).rule.isCode(); }
    bool hasGrouping() const { return !run.stage(Stage::Group).rule.isSortRule; }
    const Names& fieldsOf(Comparator comparator) const {
        return comparator == Comparator::Sort ? facts.sortFields : facts.groupingFields;
    }

    const KeyClasses& classesBy(const Names& fields);
    const TrueGroups& trueGroups();
    const Routing& routing(int reducers);

    /// A record as a sentence shows it: its key, or its key and value.
    QString keyOf(RecordId record) const;
    QString pairOf(RecordId record) const;
    /// With its value only if the partitioner reads that.
    QString asPartitioned(RecordId record) const;

    bool hasCombiner() const { return given.logic() != run.logic(); }
    /// A sentence about the output of `run`, which says so if that is not the job as given.
    QString ofUncombined(const QString& sentence) const;

    const Run& given;
    /// The given run without its combiner. Hadoop need not run one, so all rules must hold without it.
    const Run run;
    const Logic& logic;
    const CodeFacts facts;
    const Records& records;
    const std::span<const RecordId> sorted; ///< The record at each position. Empty unless the sort is done.
    Progress& progress;

    /// Faults found so far. Later checks keep quiet about what merely follows from them.
    bool sortLies = false;
    bool groupingLies = false;
    bool groupsSplit = false;
    bool groupsScattered = false;
    bool tiesMatter = false;

private:
    std::map<Names, KeyClasses> classes_;
    std::optional<TrueGroups> trueGroups_;
    std::map<int, Routing> routings_;
};

/// Field names as a sentence shows them: one alone, and several as "(year, temp)".
QString namesText(const Names& names);

} // namespace shufflescope::findings
