#pragma once

#include "ui/session/session.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace shufflescope {

class StageForm;

/// A stage's rule as a form or as Java, with the switch between the two.
class RuleEditor : public QWidget {
    Q_OBJECT

public:
    RuleEditor(Session& session, Stage stage);

    void focusFirstControl();

Q_SIGNALS:
    void closeRequested();
    void previewRequested();

private:
    bool isJava() const;
    void switchKind();
    void showKind();

    Session& session_;
    Stage stage_;
    StageForm* form_;
    StageForm* java_ = nullptr;
    QToolButton* switch_;
    QToolButton* close_;
    QLabel* refusal_;
    /// The job before and after the form became Java, so that a look at the Java can be taken back exactly.
    std::optional<std::pair<Job, Job>> converted_;
};

} // namespace shufflescope
