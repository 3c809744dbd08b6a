"""Guards for what we add to a shoot: ValidatingAdmissionPolicies."""
