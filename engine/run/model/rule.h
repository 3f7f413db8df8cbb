#pragma once

#include "engine/data/field_names.h"

#include <QStringList>

#include <cstdint>
#include <optional>
#include <variant>

namespace shufflescope {

/// What a run knows of the rule that a stage followed: enough to say why each record went where it did.
struct Rule {
    /// A form that makes no choice worth explaining.
    struct Plain {};
    /// Someone's code. What it answered is in the run's Decisions.
    struct Code {};
    /// A comparator that goes through these key fields.
    struct ByFields {
        std::vector<SortField> by;
    };
    struct Partitioner {
        PartitionMethod method = PartitionMethod::Hash;
        Names by;
        QStringList splits; ///< For ranges: each split point, as a sentence shows it.
    };

    QString text; ///< In a few words, such as "year % 2".
    std::variant<Plain, Code, ByFields, Partitioner> how;
    bool isSortRule = false; ///< The stage has no comparator of its own, so `how` is the sort's.

    bool keepsRows = true; ///< For a mapper that is a form: only a filter leaves a row without a record.

    bool isCode() const { return std::holds_alternative<Code>(how); }
    const ByFields* byFields() const { return std::get_if<ByFields>(&how); }
    const Partitioner* partitioner() const { return std::get_if<Partitioner>(&how); }
};

} // namespace shufflescope
