#include "ui/session/selection_model.h"

namespace shufflescope {

void SelectionModel::select(const std::optional<Selection>& selection) {
    current_ = selection;
    marked_.clear();
    onlyHighlighted_ = false;
    Q_EMIT changed();
}

void SelectionModel::mark(std::vector<RecordId> records) {
    setMarks(std::move(records), false);
}

void SelectionModel::highlight(std::vector<RecordId> records) {
    setMarks(std::move(records), true);
}

void SelectionModel::setMarks(std::vector<RecordId> records, bool onlyHighlighted) {
    onlyHighlighted_ = onlyHighlighted;
    marked_ = std::move(records);
    current_ = marked_.empty() ? std::nullopt : std::optional(run_->selectionOf(marked_.back()));
    Q_EMIT changed();
}

void SelectionModel::toggleMark(RecordId record) {
    std::vector<RecordId> records = marked_;
    if (records.empty() && current_ && current_->record)
        records.push_back(*current_->record);
    if (std::erase(records, record) == 0)
        records.push_back(record);
    mark(std::move(records));
}

void SelectionModel::follow(const ShownRunPtr& run, bool keepRow) {
    const bool sameRecords = run->sharesRecordsWith(*run_);
    run_ = run;
    if (!sameRecords)
        marked_.clear();
    onlyHighlighted_ = onlyHighlighted_ && keepRow;
    if (const std::optional<Failure>& failure = run->failure(); failure && failure->row)
        current_ = failure->record ? run->selectionOf(*failure->record) : run->selectionOf(*failure->row);
    else if (!keepRow || (current_ && current_->row >= run->input().count()))
        current_.reset();
    else if (current_ && !sameRecords)
        current_ = run->selectionOf(current_->row);
}

} // namespace shufflescope
