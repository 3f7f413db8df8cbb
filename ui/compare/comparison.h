#pragma once

#include "engine/compare/difference.h"
#include "ui/session/session.h"

namespace shufflescope {

/// A pinned run, A, held against the session's, B: their difference, and the selection as it falls in A.
class Comparison : public QObject {
    Q_OBJECT

public:
    explicit Comparison(Session& session);

    /// Whether it is active, and neither side is a recording.
    bool betweenJobs() const { return active() && !pinned_->savedReport && !session_.isRecording(); }
    bool active() const { return pinned_ != nullptr; }
    /// Null unless active.
    const ShownRunPtr& pinned() const { return pinned_; }
    /// Of the pinned run and the session's present one. Null while it is being worked out.
    const std::shared_ptr<const Difference>& difference() const { return difference_; }

    void pin();
    /// Pins the job, and takes the grouping comparator from B.
    void compareWithoutGrouping();
    /// Pins the job, and takes the combiner from B.
    void compareWithoutCombiner();
    void goBackToA();
    void stop();

    const std::optional<Selection>& selectionInA() const { return selectionInA_; }
    std::vector<RecordId> markedInA() const;
    void selectInA(const std::optional<Selection>& selection);
    void toggleMarkInA(const Selection& selection);
    void select(const Instance& instance);

    Background& differ() { return differ_; }

Q_SIGNALS:
    void pinnedChanged();
    void differenceChanged();
    void selectionChanged();

private:
    void compare();
    void followSelection();
    std::optional<Selection> across(Side from, const std::optional<Selection>& selection) const;

    Session& session_;
    ShownRunPtr pinned_;
    std::shared_ptr<const Difference> difference_;
    std::optional<Selection> selectionInA_;
    Background differ_;
};

} // namespace shufflescope
