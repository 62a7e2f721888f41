#pragma once

#include "core/base/parameter.h"

namespace lw::analyses {

/// Returns the two settings of matching by meaning. Neither may be shared.
Parameters meaningParameters();

/// Says whose vectors a run wants. Anyone may have written a project's settings, so they never allow a connection.
struct MeaningSource {
    QString address;
    QString model;

    bool operator==(const MeaningSource&) const = default;

    bool isOn() const { return !address.isEmpty(); }
};

/// Returns whether the settings' method can use vectors. OpenReq's methods cannot.
bool methodUsesMeaning(const QVariantMap& settings);
/// Returns the source that the settings name. It is off if they have no address, or a method that uses no vectors.
MeaningSource meaningSourceOf(const QVariantMap& settings);

/// Throws Error if the settings have an address that may not be stored or used.
void checkMeaningAddress(const QVariantMap& settings);
/// Returns the address's host if that is another computer, and else an empty string. Throws Error as the function
/// above does.
QString remoteHostOf(const QString& address);

} // namespace lw::analyses
