#pragma once

#include "views/widgets/theme.h"

#include <array>

namespace lw::views {

/// How far results have come in the review. Every tab's counts begin with these, in this order.
enum class Stage : quint8 { All, ToReview, Accepted, Rejected, AnotherLook };
inline constexpr std::array stages{Stage::All, Stage::ToReview, Stage::Accepted, Stage::Rejected, Stage::AnotherLook};

/// One that needs another look is also to review.
bool isAt(Stage stage, Mark mark);

/// For the status bar: "412 of 1,930 reviewed".
QString reviewedText(qint64 reviewed, qint64 toReview);

} // namespace lw::views
