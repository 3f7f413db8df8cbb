#pragma once

#include "ui/findings/checker.h"

#include <QScrollArea>

namespace shufflescope {

/// A line for each finding, with its fix, and then the checks that passed.
class FindingsPanel : public QScrollArea {
public:
    explicit FindingsPanel(Checker& checker);

private:
    void showReport();

    Checker& checker_;
};

/// A mark that tells the severity by its shape, and the colour that goes with it.
std::pair<QString, QColor> severityMark(Severity severity);

} // namespace shufflescope
