#pragma once

#include "engine/run/words/narration.h"

#include <QScrollArea>

#include <functional>

class QHBoxLayout;
class QLabel;

namespace shufflescope {

/// Some text, perhaps a question, and a row of buttons: the face of a lesson and of Predict.
class Card : public QWidget {
public:
    struct Button {
        QString text;
        std::function<void()> act; ///< Disabled without one.
        bool primary = false;
    };

    struct Content {
        QString heading;
        QString text;
        QString prompt;
        std::vector<Button> choices;
        QString feedback;
        std::optional<bool> right; ///< Marks the feedback.
        std::vector<Button> buttons;

        /// Puts the question, or once it has been `answered`, the right choice and the reason.
        void ask(const Question& question, std::optional<qsizetype> answered,
                 const std::function<void(qsizetype)>& answer);
    };

    explicit Card(const QString& name);

    void present(const Content& content);
    void setLargeType(bool large);

private:
    void fillRow(QHBoxLayout& row, const std::vector<Button>& buttons, bool numbered);

    QLabel* heading_;
    QLabel* text_;
    QLabel* prompt_;
    QLabel* feedback_;
    QHBoxLayout* choices_;
    QHBoxLayout* buttons_;
    int typeSize_ = 15;
    Content content_;
};

} // namespace shufflescope
