#pragma once

#include <QString>

namespace lw::io {

/// Describes a number format that can spell an id, such as "REQ-"000, 00-00 or 0.00. Formats for amounts, such as those
/// with thousands separators, percent signs or currencies, give a mask that shows nothing.
class DigitMask {
public:
    DigitMask() = default;
    explicit DigitMask(const QString& code);

    /// Returns what a sheet shows for the plain digits or the text, except that it never rounds. Returns an empty
    /// string if the mask does not apply to the value.
    QString shownFor(const QString& value, bool isNumber) const;
    /// Returns whether what it shows is a code in any column, as REQ-007 is and 1.10 or "5 days" is not.
    bool makesCodes() const { return m_makesCodes; }

private:
    /// These are literal texts, with a private character for each place of a digit or of the whole value.
    QString m_whole;
    QString m_suffix;
    qsizetype m_decimals = 0;
    bool m_takesText = false;
    bool m_makesCodes = false;
};

} // namespace lw::io
