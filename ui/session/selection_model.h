#pragma once

#include "ui/session/shown_run.h"

#include <QObject>

namespace shufflescope {

/// What the user has picked in the run that is shown.
class SelectionModel : public QObject {
    Q_OBJECT

public:
    const std::optional<Selection>& current() const { return current_; }
    void select(const std::optional<Selection>& selection);

    /// Several records that are picked at once, to be compared or as a finding's proof. `select` clears them.
    const std::vector<RecordId>& marked() const { return marked_; }
    void mark(std::vector<RecordId> records);
    void toggleMark(RecordId record);
    /// Marks records only to point at them.
    void highlight(std::vector<RecordId> records);
    bool onlyHighlighted() const { return onlyHighlighted_; }

    /// Moves to another run: to the record where it failed, or else to the same row if `keepRow`. It emits
    /// nothing, because the views must learn of the run first.
    void follow(const ShownRunPtr& run, bool keepRow);

Q_SIGNALS:
    void changed();

private:
    void setMarks(std::vector<RecordId> records, bool onlyHighlighted);

    ShownRunPtr run_ = std::make_shared<ShownRun>();
    std::optional<Selection> current_;
    std::vector<RecordId> marked_;
    bool onlyHighlighted_ = false;
};

} // namespace shufflescope
