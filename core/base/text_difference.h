#pragma once

#include <QList>
#include <QString>

namespace lw {

/// A stretch of two versions of a text.
struct TextPiece {
    enum class Fate : quint8 { Kept, Removed, Added };

    Fate fate = Fate::Kept;
    QString text;

    bool operator==(const TextPiece&) const = default;
};

using TextDifference = QList<TextPiece>;

/// The fewest words and signs to remove and add, with each removal before the addition that takes its place. White
/// space is no difference. Past some thousand changes, all between the first and the last is given as replaced.
TextDifference differenceOf(const QString& before, const QString& after);

/// "within [-5-] {+30+} days", with long unchanged stretches cut short.
QString markedUp(const TextDifference& difference);

} // namespace lw
