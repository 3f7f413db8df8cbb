#pragma once

#include "ui/session/session.h"

class QBoxLayout;

namespace shufflescope {

/// Adds a button for each thing that the job could say about Java that was not pasted.
void addAnswerButtons(Session& session, QBoxLayout& layout);

} // namespace shufflescope
