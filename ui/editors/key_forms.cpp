#include "engine/base/text.h"
#include "engine/job/edits.h"
#include "engine/job/hooks.h"
#include "ui/editors/code_field.h"
#include "ui/editors/field_list.h"
#include "ui/editors/stage_form.h"
#include "ui/style/widgets.h"

#include <QFormLayout>

// The forms that only choose fields.
namespace shufflescope {
namespace {

using Chosen = const std::vector<SortField>&;

class MapForm : public StageForm {
public:
    explicit MapForm(Session& session) : StageForm(session) {
        key_->requireOne();
        form_->addRow(headingLabel(Tr::tr("Key")));
        form_->addRow(hintLabel(Tr::tr(
            "Only the key is partitioned, sorted and grouped. Its first field gives a record its colour.")));
        form_->addRow(key_);
        form_->addRow(headingLabel(Tr::tr("Value")));
        form_->addRow(value_);
        form_->addRow(headingLabel(Tr::tr("Keep only lines where")));
        form_->addRow(new CodeField(
            session, java::Hook::Filter, "map.where", [](Job& job) -> std::string& { return job.map.where; }, 2,
            Tr::tr("a Java condition")));
        connect(key_, &FieldList::chosen, this, [this](Chosen fields) {
            edit(Tr::tr("change the key"), [&](Job& job) { setKey(job, namesOf(fields)); });
        });
        connect(value_, &FieldList::chosen, this, [this](Chosen fields) {
            edit(Tr::tr("change the value"), [&](Job& job) {
                job.map.value = namesOf(fields);
                reconcile(job);
            });
        });
    }

private:
    void show(const Job& job) override {
        key_->show(namesOf(mappedFields(job)), job.map.key);
        value_->show(namesOf(mappedFields(job)), job.map.value);
    }

    FieldList* key_ = new FieldList("key", FieldList::Offers::Order);
    FieldList* value_ = new FieldList("value", FieldList::Offers::Order);
};

class SortForm : public StageForm {
public:
    explicit SortForm(Session& session) : StageForm(session) {
        by_->requireOne();
        form_->addRow(hintLabel(Tr::tr("The first field that differs decides. Hadoop sorts keys only, so a "
                                       "value that you tick moves into the key.")));
        form_->addRow(by_);
        connect(by_, &FieldList::chosen, this, [this](Chosen fields) {
            edit(Tr::tr("change the sort"),
                 [&](Job& job) { (isGuessed(job) ? setSortAndFollow : setSort)(job, fields); });
        });
    }

private:
    void show(const Job& job) override { by_->show(recordFields(job), sortFields(job)); }

    FieldList* by_ = new FieldList("sort", FieldList::Offers::OrderAndDirection);
};

class GroupForm : public StageForm {
public:
    explicit GroupForm(Session& session) : StageForm(session) {
        form_->addRow(hintLabel(Tr::tr("Neighbours that are equal in these fields share one reduce call. With "
                                       "none ticked, the sort comparator groups too.")));
        form_->addRow(by_);
        connect(by_, &FieldList::chosen, this, [this](Chosen fields) {
            edit(Tr::tr("change the grouping"), [&](Job& job) { setGrouping(job, namesOf(fields)); });
        });
    }

private:
    void show(const Job& job) override { by_->show(job.map.key, job.group.form().by); }

    FieldList* by_ = new FieldList("group", FieldList::Offers::Choice);
};

} // namespace

StageForm* StageForm::create(Stage stage, Session& session) {
    switch (stage) {
    case Stage::Input: return createInputForm(session);
    case Stage::Map: return new MapForm(session);
    case Stage::Partition: return createPartitionForm(session);
    case Stage::Sort:
    case Stage::SpillMerge:
    case Stage::Merge: return new SortForm(session);
    case Stage::Combine:
    case Stage::Recombine: return createCombineForm(session);
    case Stage::Copy: return createCopyForm(session);
    case Stage::Group: return new GroupForm(session);
    case Stage::Reduce: return createReduceForm(session);
    }
    Q_UNREACHABLE();
}

} // namespace shufflescope
