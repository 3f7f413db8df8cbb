#pragma once

#include "engine/run/code_facts.h"
#include "engine/run/code_trace.h"
#include "engine/run/run.h"

namespace shufflescope {

class CodeProbe;

enum class Comparator { Sort, Grouping };

/// The arguments of one call of compare(a, b).
struct KeyPair {
    RecordId a;
    RecordId b;
};

/// What a comparator says of two keys, and how it got there.
struct KeyComparison {
    /// A statement that ran or, without a line, a field that a form compared.
    struct Step {
        std::size_t line = 0;
        QString text;
    };

    std::optional<std::int32_t> result; ///< Nothing if it threw.
    std::vector<Step> path;
};

/// Two texts to compare in place of a key field's own.
struct TextPair {
    std::string_view a;
    std::string_view b;
};

/// What a batch of calls returned, in order, up to the first that threw.
struct CallResults {
    std::vector<std::int32_t> results;
    std::optional<Error> error; ///< What the call after the last result threw.

    /// Throws the error if the batch did not get this far.
    std::int32_t at(std::size_t call) const {
        if (call >= results.size())
            throw Error(error.value());
        return results[call];
    }
};

/// What to do differently in another run on the same records. What is unset stays as it was.
struct Variation {
    std::optional<int> reducers;
    /// The order of tied records. 0: as they came. 1: reversed. Any other number is the seed of a shuffle.
    std::optional<std::size_t> ties;
    /// The sort's result with tied records in other places. It cannot be given with the two above.
    Buffer<RecordId> sortedOrder;
    std::optional<Names> groupBy; ///< Key fields to group by.
    std::optional<std::size_t> mapTasks;
    std::optional<std::size_t> spill; ///< The records in each spill.
    bool combines = true;             ///< Whether the combiner runs, if there is one.
    /// Gives the combiner its own output, all at once. The new run's records are those, and belong to no row.
    bool combinesAgain = false;
    /// Rounds the doubles of the values a little, so that their sums are the same in any order.
    bool exactSums = false;
};

/// Answers questions about the code behind a run, on that run's records. The code may be slow, or in another
/// process, so ask in batches and never on the GUI thread. Safe to call from several threads.
class Logic {
public:
    virtual ~Logic() = default;

    virtual CodeFacts facts() const = 0;
    virtual const CodeProbe& probe() const = 0;

    virtual CallResults tryCompare(Comparator comparator, std::span<const KeyPair> pairs,
                                   Progress& progress) const = 0;
    /// What compare returns for each pair. Throws an Error if the code does.
    std::vector<std::int32_t> compare(Comparator comparator, std::span<const KeyPair> pairs,
                                      Progress& progress) const {
        CallResults answers = tryCompare(comparator, pairs, progress);
        if (answers.error)
            throw Error(*answers.error);
        return std::move(answers.results);
    }
    /// What the sort comparator says of two copies of a record's key, with each pair of texts in `field`.
    virtual CallResults compareWithTexts(RecordId record, const std::string& field,
                                         std::span<const TextPair> texts, Progress& progress) const = 0;
    virtual KeyComparison explain(Comparator comparator, KeyPair pair, Progress& progress) const = 0;

    /// A stable sort, which returns each key once even if the comparator is inconsistent. Throws if it throws.
    virtual std::vector<RecordId> sort(Comparator comparator, std::vector<RecordId> keys,
                                       Progress& progress) const = 0;
    /// The stretches of the sorted order whose keys the sort calls equal. The run must have been grouped.
    virtual GroupsPtr ties(Progress& progress) const = 0;

    /// What getPartition returns for each record, which need not be a legal partition.
    virtual CallResults partition(std::span<const RecordId> records, int reducers,
                                  Progress& progress) const = 0;

    /// What the code did during a step of `run`, which must be the run that this logic belongs to. A reducer's
    /// state comes from making its earlier calls again, so this can take as long as that reducer did.
    virtual CodeTrace traceCode(const Run& run, Step step, Progress& progress) const = 0;

    /// A failure of the code is the new run's failure, and is not thrown.
    virtual Run rerun(Variation variation, Progress& progress) const = 0;
};

} // namespace shufflescope
