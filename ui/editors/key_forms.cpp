#include "engine/base/limits.h"
#include "engine/base/text.h"
#include "engine/job/edits.h"
#include "engine/job/hooks.h"
#include "engine/job/shuffle_edits.h"
#include "ui/editors/code_field.h"
#include "ui/editors/field_list.h"
#include "ui/editors/stage_form.h"
#include "ui/style/widgets.h"

#include <QComboBox>
#include <QFormLayout>

// The forms that only choose fields.
namespace shufflescope {
namespace {

using Chosen = const std::vector<SortField>&;

std::optional<std::size_t> unlessZero(int count) {
    return count == 0 ? std::nullopt : std::optional(static_cast<std::size_t>(count));
}

class MapForm : public StageForm {
public:
    explicit MapForm(Session& session) : StageForm(session) {
        emits_ = addChoice(Tr::tr("Emit"), "emits", {}, [this](int) {
            const std::string field = emits_->currentData().toString().toStdString();
            edit(Tr::tr("change what the mapper emits"), [&](Job& job) { setWords(job, field); });
        });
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
        form_->addRow(headingLabel(Tr::tr("Map tasks")));
        tasks_ = addCount(Tr::tr("How many"), "tasks", static_cast<int>(limits::mapTasks),
                          Tr::tr("one for each file"), [this](int tasks) {
                              edit(
                                  Tr::tr("change the map tasks"),
                                  [=](Job& job) { job.shuffle.tasks = unlessZero(tasks); }, "tasks");
                          });
        spill_ = addCount(Tr::tr("Records per spill"), "spill", static_cast<int>(limits::records),
                          Tr::tr("all in one"), [this](int spill) {
                              edit(
                                  Tr::tr("change the spills"),
                                  [=](Job& job) { job.shuffle.spill = unlessZero(spill); }, "spill");
                          });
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
        showEmits(job);
        showCount(tasks_, job.shuffle.tasks.value_or(0));
        showCount(spill_, job.shuffle.spill.value_or(0));
        key_->show(namesOf(mappedFields(job)), job.map.key);
        value_->show(namesOf(mappedFields(job)), job.map.value);
    }

    void showEmits(const Job& job) {
        form_->setRowVisible(emits_, !job.map.isJava());
        emits_->clear();
        emits_->addItem(Tr::tr("one record for each line"));
        for (const std::string& field : wordFields(job))
            emits_->addItem(fill(Tr::tr("each word of %1"), excerpt(field, 20)), toQString(field));
        const MapByWords* words = job.map.words();
        emits_->setCurrentIndex(words ? emits_->findData(toQString(words->field)) : 0);
    }

    QComboBox* emits_;
    QSpinBox* tasks_;
    QSpinBox* spill_;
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
