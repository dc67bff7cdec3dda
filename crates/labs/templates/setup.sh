#!/bin/sh
# Gradescope runs this once, to build the autograder for Parlour's {lab} lab. It needs Ubuntu 22.04 or later.
set -eu
source=${AUTOGRADER:-/autograder}/source

apt-get update
DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends {packages}
{install}

# If the tests cannot run here, the teacher should hear of it now, and not from a student. A starter
# gives the status 1.
trial=$(mktemp -d)
{parlour} lab new {lab} "$trial" > /dev/null
status=0
{parlour} lab check {lab} "$trial" > /dev/null || status=$?
rm -r "$trial"
[ "$status" -eq 1 ]
