#pragma once

#include "app/service/service.h"

#include <httplib.h>

/// One request, from its headers to its answer.
namespace lw::service {

/// Whether the request has a body, and a method and path with which it can be read under our limits.
bool isWorthReading(const httplib::Request& request);

/// The reader is null where the body is not worth reading.
void answer(Service& service, const httplib::Request& request, httplib::Response& response,
            const httplib::ContentReader* reader);

/// Answers if the headers alone decide that the request fails, and tells whether they do.
bool refuseEarly(const Service& service, const httplib::Request& request, httplib::Response& response);

/// Gives the protocol's body to an error that the library found by itself.
void explainOwnRefusal(const httplib::Request& request, httplib::Response& response);

} // namespace lw::service
