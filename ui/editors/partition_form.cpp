#include "engine/base/text.h"
#include "engine/job/edits.h"
#include "ui/editors/field_list.h"
#include "ui/editors/stage_form.h"
#include "ui/style/widgets.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>
#include <QStandardItemModel>

namespace shufflescope {
namespace {

/// The key fields that modulo can take, the present partition fields first.
Names wholeNumberFields(const Job& job) {
    Names names;
    for (const FieldSpec& field : mappedFields(job))
        if (field.type <= Type::Long && contains(job.map.key, field.name))
            names.insert(contains(job.partition.form().by, field.name) ? names.begin() : names.end(),
                         field.name);
    return names;
}

std::vector<SplitPoint> parseSplits(const std::string& text) {
    std::vector<SplitPoint> splits;
    for (const QString& point : toQString(text).split(u',', Qt::SkipEmptyParts)) {
        if (point.trimmed().isEmpty())
            continue;
        splits.emplace_back();
        for (const QString& value : point.split(u'|'))
            splits.back().push_back(value.trimmed().toStdString());
    }
    return splits;
}

class PartitionForm : public StageForm {
public:
    explicit PartitionForm(Session& session) : StageForm(session) {
        reducers_ = addReducers();
        method_ = addChoice(Tr::tr("Method"), "method", {Tr::tr("Hash"), Tr::tr("Modulo"), Tr::tr("Ranges")},
                            [this](int index) {
                                change([&](PartitionSpec& partition) {
                                    partition.editForm().method = static_cast<PartitionMethod>(index);
                                    if (partition.form().method == PartitionMethod::Modulo)
                                        partition.editForm().by = {wholeNumberFields(session_.job()).front()};
                                });
                            });
        splits_ = addText(Tr::tr("Split at"), "splits", [this](const std::string& text) {
            change(
                [&](PartitionSpec& partition) {
                    partition.editForm().splits = parseSplits(text);
                    partition.reducers = partition.form().splits.empty()
                                             ? partition.reducers
                                             : static_cast<int>(partition.form().splits.size()) + 1;
                },
                "splits");
        });
        splits_->setPlaceholderText(Tr::tr("quantiles, or: 1991, 1993"));
        splits_->setToolTip(Tr::tr("Put commas between split points, and | between the fields of one."));
        form_->addRow(hint_);
        form_->addRow(by_);
        connect(by_, &FieldList::chosen, this, [this](const std::vector<SortField>& fields) {
            change([&](PartitionSpec& partition) {
                const bool onlyOne = partition.form().method == PartitionMethod::Modulo;
                partition.editForm().by = onlyOne ? Names{fields.back().name} : namesOf(fields);
            });
        });
        by_->requireOne();
    }

private:
    void change(const std::function<void(PartitionSpec&)>& apply, const QString& mergeKey = {}) {
        edit(
            Tr::tr("change the partitioner"),
            [&](Job& job) {
                apply(job.partition);
                reconcile(job);
            },
            mergeKey);
    }

    void show(const Job& job) override {
        const PartitionSpec& partition = job.partition;
        const std::array hints{
            Tr::tr("The hash of these fields chooses the reducer."),
            Tr::tr("Java's % of this field chooses the reducer. It keeps the sign."),
            Tr::tr("Each reducer gets a range of these fields, so the part files are in one order.")};
        showCount(reducers_, static_cast<std::size_t>(partition.reducers));
        method_->setCurrentIndex(static_cast<int>(partition.form().method));
        static_cast<QStandardItemModel*>(method_->model())
            ->item(static_cast<int>(PartitionMethod::Modulo))
            ->setEnabled(!wholeNumberFields(job).empty());
        if (partition.reducers == 0)
            hint_->setText(
                Tr::tr("With 0 reducers nothing is shuffled: each map task writes its own part file."));
        else if (partition.reducers == 1)
            hint_->setText(Tr::tr("With one reducer, Hadoop never calls the partitioner."));
        else
            hint_->setText(hints[static_cast<std::size_t>(partition.form().method)]);
        form_->setRowVisible(method_, partition.reducers > 0);
        form_->setRowVisible(by_, partition.reducers > 0);
        by_->show(partition.form().method == PartitionMethod::Modulo ? wholeNumberFields(job) : job.map.key,
                  partitionFields(job));
        form_->setRowVisible(splits_,
                             partition.reducers > 0 && partition.form().method == PartitionMethod::Range);
        Names points;
        for (const SplitPoint& split : partition.form().splits)
            points.push_back(join(split, "|"));
        showText(splits_, toQString(join(points, ", ")));
    }

    QSpinBox* reducers_;
    QComboBox* method_;
    QLineEdit* splits_;
    QLabel* hint_ = hintLabel();
    FieldList* by_ = new FieldList("partition", FieldList::Offers::Order);
};

} // namespace

StageForm* createPartitionForm(Session& session) {
    return new PartitionForm(session);
}

} // namespace shufflescope
