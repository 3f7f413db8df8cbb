#pragma once

#include "ui/session/session.h"

#include <QWidget>

class QComboBox;
class QFormLayout;
class QLineEdit;
class QSpinBox;

namespace shufflescope {

/// The controls for one stage's rule. They hold no state: each change is an edit of the job, and the job is
/// then shown again.
class StageForm : public QWidget {
public:
    static StageForm* create(Stage stage, Session& session);

    /// Shows the session's job.
    void refresh();

protected:
    explicit StageForm(Session& session);

    virtual void show(const Job& job) = 0;

    /// Does nothing while the form is only being refreshed.
    void edit(const QString& description, const std::function<void(Job&)>& change,
              const QString& mergeKey = {});
    QComboBox* addChoice(const QString& label, const QString& name, const QStringList& choices,
                         const std::function<void(int)>& chosen);
    /// A number from 0 to `most`, where 0 reads as `zeroText`.
    QSpinBox* addCount(const QString& label, const QString& name, int most, const QString& zeroText,
                       const std::function<void(int)>& changed);
    static void showCount(QSpinBox* box, std::size_t count);
    /// The number of reducers, which both the form and the Java of a partitioner have.
    QSpinBox* addReducers();
    /// `typed` is called at each key press.
    QLineEdit* addText(const QString& label, const QString& name,
                       const std::function<void(const std::string&)>& typed);
    /// Leaves the text alone while the user is typing in it.
    void showText(QLineEdit* field, const QString& text) const;

    Session& session_;
    QFormLayout* form_;
    bool refreshing_ = false;

private:
    const QLineEdit* typingIn_ = nullptr;
};

StageForm* createInputForm(Session& session, int fieldsInView = 6);
StageForm* createPartitionForm(Session& session);
StageForm* createCombineForm(Session& session);
StageForm* createCopyForm(Session& session);
StageForm* createReduceForm(Session& session);
StageForm* createJavaForm(Session& session, Stage stage);

} // namespace shufflescope
