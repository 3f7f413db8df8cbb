#include "ui/editors/stage_form.h"

#include "engine/base/limits.h"
#include "engine/base/text.h"
#include "engine/job/edits.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QSpinBox>

namespace shufflescope {

StageForm::StageForm(Session& session) : session_(session), form_(new QFormLayout(this)) {
    form_->setContentsMargins({});
    form_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    connect(&session, &Session::jobChanged, this, &StageForm::refresh);
}

void StageForm::refresh() {
    const QScopedValueRollback guard(refreshing_, true);
    show(session_.job());
}

void StageForm::edit(const QString& description, const std::function<void(Job&)>& change,
                     const QString& mergeKey) {
    if (refreshing_)
        return;
    session_.edit(description, change, mergeKey);
    refresh(); // If the job did not take the change, the controls go back to what it says.
}

QComboBox* StageForm::addChoice(const QString& label, const QString& name, const QStringList& choices,
                                const std::function<void(int)>& chosen) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->addItems(choices);
    connect(box, &QComboBox::activated, this, chosen);
    form_->addRow(label, box);
    return box;
}

QSpinBox* StageForm::addCount(const QString& label, const QString& name, int most, const QString& zeroText,
                              const std::function<void(int)>& changed) {
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(0, most);
    box->setSpecialValueText(zeroText);
    connect(box, &QSpinBox::valueChanged, this, changed);
    form_->addRow(label, box);
    return box;
}

void StageForm::showCount(QSpinBox* box, std::size_t count) {
    // Setting the same number again would move the cursor of someone who is typing it.
    if (const int value = static_cast<int>(std::min(count, static_cast<std::size_t>(box->maximum())));
        value != box->value())
        box->setValue(value);
}

QSpinBox* StageForm::addReducers() {
    return addCount(Tr::tr("Reducers"), "reducers", limits::reducers, Tr::tr("0 (map only)"),
                    [this](int reducers) {
                        edit(
                            Tr::tr("change the partitioner"),
                            [=](Job& job) {
                                job.partition.reducers = reducers;
                                reconcile(job);
                            },
                            "reducers");
                    });
}

QLineEdit* StageForm::addText(const QString& label, const QString& name,
                              const std::function<void(const std::string&)>& typed) {
    auto* field = new QLineEdit;
    field->setObjectName(name);
    connect(field, &QLineEdit::textEdited, this, [this, field, typed](const QString& text) {
        const QScopedValueRollback<const QLineEdit*> guard(typingIn_, field);
        typed(text.toStdString());
    });
    form_->addRow(label, field);
    return field;
}

void StageForm::showText(QLineEdit* field, const QString& text) const {
    if (field != typingIn_ && field->text() != text)
        field->setText(text);
}

} // namespace shufflescope
