#pragma once

#include "app/cli/command.h"

namespace lw::cli {

/// A parameter as it is typed. The parser, the help, the man page and the shells' completion are all made from these.
struct Option {
    /// Without its dashes.
    QString name;
    Parameter parameter;
    bool isForInput = false;

    /// With its dashes: --top, or -R.
    QString spelling() const;
    /// It takes no value, and --no-NAME turns it off.
    bool isSwitch() const;
    bool isRepeatable() const;
    /// One with neither label nor help is for the window alone, and is listed nowhere.
    bool isListed() const;
    /// One word for what follows it; empty for a switch.
    QString valueName() const;
    /// Its help, with its choices and default.
    QString description() const;
};

/// Returns the command's own options, then --threads and --verbose.
std::vector<Option> optionsOf(const Command& command);
std::vector<Option> listedOptionsOf(const Command& command);
/// "FILE... [options]"
QString usageOf(const Command& command);

/// Throws Error at a given option that is among those of all methods, but not among those that the chosen one uses.
/// An option that would be ignored is more likely a mistake than a wish.
void refuseOptionsOfOtherMethods(const QVariantMap& given, const Parameters& ofAllMethods, const Parameters& used,
                                 const QString& method);

} // namespace lw::cli
